import { augmentProtocol } from "@pithead/adapter-augment/hook";
import { faceHook } from "@pithead/face-factory/hook";
import { runHookProcess } from "@pithead/host-kit/hook";

void runHookProcess(faceHook(augmentProtocol)).then(() => process.exit());
