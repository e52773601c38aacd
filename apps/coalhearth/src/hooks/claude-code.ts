import { claudeCodeHearth } from "@pithead/adapter-claude-code/hearth";
import { runHookProcess } from "@pithead/host-kit/hook";
import { hookFor } from "./hook-for.js";

void runHookProcess(hookFor(claudeCodeHearth));
