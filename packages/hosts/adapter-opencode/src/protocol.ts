import { type HookMoment, type HookProtocol, type HookSession, textAt } from "@pithead/host-kit/hook";

const MOMENTS: Readonly<Record<string, HookMoment>> = { "session.start": "start", "chat.message": "prompt" };

/** The calls that our plugin makes. Each payload has the main session's `sessionID`, and the `directory`. */
export const opencodeProtocol: HookProtocol = {
  id: "opencode",
  configFolder: ".claude",
  session({ payload }): HookSession | undefined {
    const id = textAt(payload, "sessionID");
    const directory = textAt(payload, "directory");
    const pid = typeof payload.pid === "number" ? payload.pid : undefined;
    const attended = typeof payload.attended === "boolean" ? payload.attended : undefined;
    return id && directory ? { id, directory, pid, attended } : undefined;
  },
  moment: ({ event, payload }) => (payload.subagent ? undefined : MOMENTS[event]),
  reply: (_, text) => text,
};
