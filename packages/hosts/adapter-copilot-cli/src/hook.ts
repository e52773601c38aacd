import {
  type HookCall,
  type HookMoment,
  type HookProtocol,
  type HookSession,
  hostProcess,
  isRepeat,
  noteParent,
  rootSession,
  textAt,
} from "@pithead/host-kit/hook";
import { inOwnWords } from "./claude-dialect.js";

const MOMENTS: Readonly<Record<string, HookMoment>> = { sessionStart: "start", userPromptSubmitted: "prompt" };
const SIGNS = { program: /^copilot$/, headless: /^(-p|--prompt(=.*)?)$/s, isParent: true };

/**
 * Whether it is Copilot that runs a hook wired for Claude Code, whose own payloads have a transcript and no time.
 * `COPILOT_CLI` alone would also be set for a Claude Code that was started from Copilot's shell.
 */
export function isCopilot({ payload, env }: HookCall): boolean {
  if (payload.timestamp === undefined) return false;
  return Boolean(env.COPILOT_CLI) || (textAt(payload, "transcript_path")?.endsWith("events.jsonl") ?? true);
}

/** A subagent's events come under its own session id. From here on `sessionId` is the main session's. */
function admit(sent: HookCall, tool: string): HookCall[] {
  const call = inOwnWords(sent);
  const { payload } = call;
  if (isRepeat(call, tool, [payload.sessionId, payload.timestamp, payload.toolName])) return [];
  const parent = textAt(payload, "parentAgentId");
  if (parent === undefined) return [call];
  const sessionId = rootSession(call, tool, parent);
  const agent = textAt(payload, "agentId");
  // Its own subagents will name only it as their parent.
  if (agent) noteParent(call, tool, agent, sessionId);
  return [{ ...call, payload: { ...payload, sessionId } }];
}

const moment = ({ event, payload }: HookCall): HookMoment | undefined =>
  payload.parentAgentId ? undefined : MOMENTS[event];

export const copilotCliProtocol: HookProtocol = {
  id: "copilot-cli",
  configFolder: ".claude",
  admit,
  session(call): HookSession | undefined {
    const id = textAt(call.payload, "sessionId");
    const directory = call.env.COPILOT_PROJECT_DIR || textAt(call.payload, "cwd");
    if (!id || !directory) return undefined;
    return {
      id,
      directory,
      transcript: textAt(call.payload, "transcriptPath"),
      ...(moment(call) && hostProcess(SIGNS)),
    };
  },
  moment,
  reply: (_, text) => text && JSON.stringify({ additionalContext: text }),
};
