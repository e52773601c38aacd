import { copilotCliProtocol } from "@pithead/adapter-copilot-cli/hook";
import { faceHook } from "@pithead/face-factory/hook";
import { runHookProcess } from "@pithead/host-kit/hook";

void runHookProcess(faceHook(copilotCliProtocol)).then(() => process.exit());
