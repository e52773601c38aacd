import { cursorHearth } from "@pithead/adapter-cursor/hearth";
import { runHookProcess } from "@pithead/host-kit/hook";
import { hookFor } from "./hook-for.js";

void runHookProcess(hookFor(cursorHearth)).then(() => process.exit());
