import { copilotCliHearth } from "@pithead/adapter-copilot-cli/hearth";
import { runHookProcess } from "@pithead/host-kit/hook";
import { hookFor } from "./hook-for.js";

void runHookProcess(hookFor(copilotCliHearth)).then(() => process.exit());
