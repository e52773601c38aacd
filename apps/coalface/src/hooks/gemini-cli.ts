import { geminiCliProtocol } from "@pithead/adapter-gemini-cli/hook";
import { faceHook } from "@pithead/face-factory/hook";
import { runHookProcess } from "@pithead/host-kit/hook";

void runHookProcess(faceHook(geminiCliProtocol)).then(() => process.exit());
