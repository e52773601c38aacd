import {
  type HookCall,
  type HookMoment,
  type HookProtocol,
  type HookSession,
  hostProcess,
  isRepeat,
  shownReply,
  textAt,
} from "@pithead/host-kit/hook";

const MOMENTS: Readonly<Record<string, HookMoment>> = { SessionStart: "start", UserPromptSubmit: "prompt" };
const SIGNS = { program: /^codex(-.+)?$/, headless: /^(exec|e)$/, isParent: true };

/** Whether it is Codex that runs a hook wired for Claude Code. Its variables prove nothing, so the payload decides. */
export function isCodex({ payload }: HookCall): boolean {
  const transcript = payload.transcript_path;
  // An ephemeral session has no transcript.
  if (transcript === null) return !("cursor_version" in payload);
  return typeof transcript === "string" && /[\\/]rollout-[^\\/]*\.jsonl$/.test(transcript);
}

/** A subagent's events carry its parent's session id, but its own transcript and its brief as a prompt. */
const moment = ({ event, payload }: HookCall): HookMoment | undefined =>
  payload.agent_id ? undefined : MOMENTS[event];

export const codexProtocol: HookProtocol = {
  id: "codex",
  configFolder: ".claude",
  admit: (call, tool) => (isRepeat(call, tool) ? [] : [call]),
  session(call): HookSession | undefined {
    const id = textAt(call.payload, "session_id");
    const directory = textAt(call.payload, "cwd");
    if (!id || !directory) return undefined;
    if (call.event === "Interrupt") return { id, directory, ...hostProcess(SIGNS) };
    return {
      id,
      directory,
      ...(moment(call) && { transcript: textAt(call.payload, "transcript_path"), ...hostProcess(SIGNS) }),
    };
  },
  moment,
  reply: shownReply,
};
