import { claudeCodeFence } from "@pithead/adapter-claude-code/fence";
import { runFenceHook } from "@pithead/operator-fence/hook";

runFenceHook(claudeCodeFence, () => process.exit());
