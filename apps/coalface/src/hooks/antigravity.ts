import { antigravityProtocol } from "@pithead/adapter-antigravity/hook";
import { faceHook } from "@pithead/face-factory/hook";
import { runHookProcess } from "@pithead/host-kit/hook";

void runHookProcess(faceHook(antigravityProtocol)).then(() => process.exit());
