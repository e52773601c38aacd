import { geminiCliFence } from "@pithead/adapter-gemini-cli/fence";
import { runFenceHook } from "@pithead/operator-fence/hook";

void runFenceHook(geminiCliFence).then(() => process.exit());
