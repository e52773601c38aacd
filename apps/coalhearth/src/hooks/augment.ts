import { augmentHearth } from "@pithead/adapter-augment/hearth";
import { runHookProcess } from "@pithead/host-kit/hook";
import { hookFor } from "./hook-for.js";

void runHookProcess(hookFor(augmentHearth)).then(() => process.exit());
