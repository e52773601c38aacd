import { copilotCliFence } from "@pithead/adapter-copilot-cli/fence";
import { runFenceHook } from "@pithead/operator-fence/hook";

void runFenceHook(copilotCliFence).then(() => process.exit());
