import { devinCliHearth } from "@pithead/adapter-devin-cli/hearth";
import { runHookProcess } from "@pithead/host-kit/hook";
import { hookFor } from "./hook-for.js";

void runHookProcess(hookFor(devinCliHearth)).then(() => process.exit());
