import { devinCliProtocol } from "@pithead/adapter-devin-cli/hook";
import { faceHook } from "@pithead/face-factory/hook";
import { runHookProcess } from "@pithead/host-kit/hook";

void runHookProcess(faceHook(devinCliProtocol)).then(() => process.exit());
