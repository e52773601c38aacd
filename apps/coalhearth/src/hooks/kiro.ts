import { kiroHearth } from "@pithead/adapter-kiro/hearth";
import { runHookProcess } from "@pithead/host-kit/hook";
import { hookFor } from "./hook-for.js";

void runHookProcess(hookFor(kiroHearth)).then(() => process.exit());
