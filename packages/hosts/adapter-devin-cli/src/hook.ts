import {
  type HookCall,
  type HookMoment,
  type HookProtocol,
  type HookSession,
  hostProcess,
  isRepeat,
  nestedReply,
  textAt,
} from "@pithead/host-kit/hook";
import { isSubagentStop } from "./subagent-stops.js";

const MOMENTS: Readonly<Record<string, HookMoment>> = { SessionStart: "start", UserPromptSubmit: "prompt" };
const SIGNS = { program: /^devin$/, headless: /^(-p|--print)$/ };

/** Whether it is Devin that runs a hook wired for Claude Code, whose own payloads name a transcript. */
export const isDevin = ({ payload, env }: HookCall): boolean =>
  Boolean(env.DEVIN_PROJECT_DIR) && !("transcript_path" in payload);

export const devinCliProtocol: HookProtocol = {
  id: "devin-cli",
  configFolder: ".claude",
  admit: (call, tool) => (isRepeat(call, tool) || isSubagentStop(call, tool) ? [] : [call]),
  session({ event, payload, env }): HookSession | undefined {
    const id = textAt(payload, "session_id");
    const directory = env.DEVIN_PROJECT_DIR || textAt(payload, "cwd");
    return id && directory ? { id, directory, ...(MOMENTS[event] && hostProcess(SIGNS)) } : undefined;
  },
  moment: ({ event }) => MOMENTS[event],
  reply: nestedReply,
};
