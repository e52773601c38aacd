import { antigravityHearth } from "@pithead/adapter-antigravity/hearth";
import { runHookProcess } from "@pithead/host-kit/hook";
import { hookFor } from "./hook-for.js";

void runHookProcess(hookFor(antigravityHearth)).then(() => process.exit());
