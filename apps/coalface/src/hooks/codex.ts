import { codexProtocol } from "@pithead/adapter-codex/hook";
import { faceHook } from "@pithead/face-factory/hook";
import { runHookProcess } from "@pithead/host-kit/hook";

void runHookProcess(faceHook(codexProtocol)).then(() => process.exit());
