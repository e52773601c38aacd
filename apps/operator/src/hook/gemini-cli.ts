import { geminiCliFence } from "@pithead/adapter-gemini-cli/fence";
import { runFenceHook } from "@pithead/operator-fence/hook";

runFenceHook(geminiCliFence, () => process.exit());
