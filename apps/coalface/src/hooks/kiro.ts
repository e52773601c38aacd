import { kiroProtocol } from "@pithead/adapter-kiro/hook";
import { faceHook } from "@pithead/face-factory/hook";
import { runHookProcess } from "@pithead/host-kit/hook";

void runHookProcess(faceHook(kiroProtocol)).then(() => process.exit());
