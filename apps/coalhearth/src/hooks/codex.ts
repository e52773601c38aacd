import { codexHearth } from "@pithead/adapter-codex/hearth";
import { runHookProcess } from "@pithead/host-kit/hook";
import { hookFor } from "./hook-for.js";

void runHookProcess(hookFor(codexHearth)).then(() => process.exit());
