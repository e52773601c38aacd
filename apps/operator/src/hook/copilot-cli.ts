import { copilotCliFence } from "@pithead/adapter-copilot-cli/fence";
import { runFenceHook } from "@pithead/operator-fence/hook";

runFenceHook(copilotCliFence, () => process.exit());
