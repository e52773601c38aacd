import { cursorProtocol } from "@pithead/adapter-cursor/hook";
import { faceHook } from "@pithead/face-factory/hook";
import { runHookProcess } from "@pithead/host-kit/hook";

void runHookProcess(faceHook(cursorProtocol)).then(() => process.exit());
