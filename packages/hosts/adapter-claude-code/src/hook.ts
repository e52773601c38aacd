import {
  type HookCall,
  type HookMoment,
  type HookProtocol,
  type HookSession,
  hostProcess,
  shownReply,
  textAt,
} from "@pithead/host-kit/hook";

const MOMENTS: Readonly<Record<string, HookMoment>> = { SessionStart: "start", UserPromptSubmit: "prompt" };
const ATTENDED: Readonly<Record<string, boolean>> = { "0": false, "1": true };
const SIGNS = { program: /^claude(\.exe)?$/, headless: /^(-p|--print)$/ };

const moment = ({ event, payload }: HookCall): HookMoment | undefined =>
  payload.agent_id ? undefined : MOMENTS[event];

/** Older releases set neither variable. */
function processOf({ env }: HookCall): Pick<HookSession, "pid" | "attended"> {
  const pid = Number(env.CLAUDE_PID);
  const found = pid > 0 ? { pid } : hostProcess(SIGNS);
  return { ...found, attended: ATTENDED[env.CLAUDE_CODE_SESSION_ATTENDED ?? ""] ?? found.attended };
}

export const claudeCodeProtocol: HookProtocol = {
  id: "claude-code",
  configFolder: ".claude",
  session(call): HookSession | undefined {
    const id = textAt(call.payload, "session_id");
    // The payload's `cwd` follows every `cd` of the agent's.
    const directory = call.env.CLAUDE_PROJECT_DIR || textAt(call.payload, "cwd");
    if (!id || !directory) return undefined;
    return { id, directory, transcript: textAt(call.payload, "transcript_path"), ...processOf(call) };
  },
  moment,
  // Some models get our text inside this tag, which a quotation in it must not be able to close.
  reply: (call, text, forUser) => shownReply(call, text.replace(/<(?=\/?system-reminder)/gi, "‹"), forUser),
};
