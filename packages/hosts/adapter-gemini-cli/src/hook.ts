import {
  type HookMoment,
  type HookProtocol,
  type HookSession,
  hostProcess,
  isRepeat,
  shownReply,
  textAt,
} from "@pithead/host-kit/hook";

const MOMENTS: Readonly<Record<string, HookMoment>> = { SessionStart: "start", BeforeAgent: "prompt" };
const SIGNS = { program: /^gemini(\.js)?$/, headless: /^(-p|--prompt(=.*)?)$/s, isParent: true };

export const geminiCliProtocol: HookProtocol = {
  id: "gemini-cli",
  configFolder: ".gemini",
  admit: (call, tool) => (isRepeat(call, tool) ? [] : [call]),
  session({ event, payload, env }): HookSession | undefined {
    const id = textAt(payload, "session_id");
    const directory = env.GEMINI_PROJECT_DIR || textAt(payload, "cwd");
    if (!id || !directory) return undefined;
    return { id, directory, transcript: textAt(payload, "transcript_path"), ...(MOMENTS[event] && hostProcess(SIGNS)) };
  },
  moment: ({ event }) => MOMENTS[event],
  reply: shownReply,
};
