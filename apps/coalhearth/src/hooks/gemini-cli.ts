import { geminiCliHearth } from "@pithead/adapter-gemini-cli/hearth";
import { runHookProcess } from "@pithead/host-kit/hook";
import { hookFor } from "./hook-for.js";

void runHookProcess(hookFor(geminiCliHearth)).then(() => process.exit());
