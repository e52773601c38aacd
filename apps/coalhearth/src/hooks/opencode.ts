import { opencodeHearth } from "@pithead/adapter-opencode/hearth";
import { type OpencodePlugin, opencodePlugin } from "@pithead/adapter-opencode/hook";
import { hookFor } from "./hook-for.js";

export const plugin: OpencodePlugin = opencodePlugin(hookFor(opencodeHearth), opencodeHearth.hookEvents);
