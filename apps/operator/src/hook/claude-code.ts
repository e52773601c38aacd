import { claudeCodeFence } from "@pithead/adapter-claude-code/fence";
import { runFenceHook } from "@pithead/operator-fence/hook";

void runFenceHook(claudeCodeFence).then(() => process.exit());
