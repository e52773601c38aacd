import { opencode } from "@pithead/adapter-opencode";
import { type OpencodePlugin, opencodePlugin, opencodeProtocol } from "@pithead/adapter-opencode/hook";
import { faceHook } from "@pithead/face-factory/hook";

export const plugin: OpencodePlugin = opencodePlugin(faceHook(opencodeProtocol), opencode.startEvents);
