import type { HookEvent } from "@pithead/host-kit";
import { callHook, type Hook, isPayload, listAt, type Payload, textAt, valueAt } from "@pithead/host-kit/hook";

interface PluginInput {
  directory: string;
  client?: {
    session: { get(request: { path: { id: string } }): Promise<unknown> };
    tui?: { showToast(request: { body: object }): Promise<unknown> };
  };
}

export type OpencodePlugin = (input: PluginInput) => Record<string, (input: Payload, output: Payload) => Promise<void>>;

interface Session {
  /** The main session: itself, unless it is a subagent's. */
  root: string;
  /** Why it has still to be started. OpenCode has no event for a resumed session. */
  unstarted?: "startup" | "resume";
  /** What a start said after a compaction, until a prompt can carry it. */
  held?: string;
  lastSaid?: string;
  /** OpenCode goes idle after an error too. */
  failed?: boolean;
}

const TOAST_MS = 15_000;

/** OpenCode loads both the user's and the project's plugin into one process, from the same file. */
const loaded = new Map<string, object>();

/**
 * A tool's OpenCode plugin: export it as `plugin` from `hooks/opencode.cjs`. It hands the wanted events to the hook,
 * one at a time. `session.start` is ours: it precedes a session's first prompt in a process, and follows a compaction.
 */
export function opencodePlugin(hook: Hook, wanted: readonly HookEvent[]): OpencodePlugin {
  return (input): ReturnType<OpencodePlugin> => {
    const { directory, client } = input;
    const key = `${hook.tool} ${directory}`;
    if (loaded.get(key) === (client ?? input)) return {};
    loaded.set(key, client ?? input);
    const sessions = new Map<string, Session>();
    let queue: Promise<unknown> = Promise.resolve();

    async function sessionOf(id: string, info?: unknown): Promise<Session> {
      const known = sessions.get(id);
      if (known) return known;
      const stored = info ?? valueAt(await client?.session.get({ path: { id } }).catch(() => undefined), "data");
      const parent = textAt(stored, "parentID");
      const session: Session = parent
        ? { root: (await sessionOf(parent)).root }
        : { root: id, unstarted: info ? "startup" : "resume" };
      sessions.set(id, session);
      return session;
    }

    function tellUser(message: string): void {
      // OpenCode draws the first prompt over a toast's top rows. A title takes them, so the message stays in view.
      const body = { title: "Pithead", message, variant: "info", duration: TOAST_MS };
      client?.tui?.showToast({ body }).catch(() => undefined);
    }

    async function send(event: string, id: string, more: Payload = {}): Promise<string> {
      const tool = textAt(more, "tool") ?? "";
      if (!wanted.some((want) => want.event === event && new RegExp(want.matcher ?? "").test(tool))) return "";
      const { root } = await sessionOf(id);
      const host = { directory, pid: process.pid, attended: !process.argv.slice(1, 3).includes("run") };
      const payload = { ...more, ...host, sessionID: root, subagent: root === id ? undefined : id };
      return callHook(hook, { event, payload, env: process.env, tellUser });
    }

    async function onPrompt(id: string, output: Payload): Promise<void> {
      const session = await sessionOf(id);
      const parts = listAt(output, "parts") ?? [];
      const typed = parts.filter((part) => valueAt(part, "type") === "text" && !valueAt(part, "synthetic"));
      const opening = session.unstarted ? await send("session.start", id, { source: session.unstarted }) : session.held;
      sessions.set(id, { root: session.root });
      const nudge = await send("chat.message", id, { prompt: typed.map((part) => textAt(part, "text")).join("\n") });
      const text = [opening, nudge].filter(Boolean).join("\n\n");
      const messageID = textAt(output, "message", "id");
      // Parts are kept in the order of their ids.
      const partId = `${textAt(parts.at(-1), "id") ?? `prt_${messageID}`}${hook.tool}`;
      if (text) parts.push({ id: partId, sessionID: id, messageID, type: "text", text, synthetic: true });
    }

    async function onEvent(type: string, id: string, properties: Payload): Promise<void> {
      const session = await sessionOf(id, type === "session.created" ? properties.info : undefined);
      if (type === "session.idle" && !session.failed) await send(type, id, { text: session.lastSaid });
      else if (type === "session.status") await send(type, id, properties);
      else if (type === "session.compacted") {
        // A full context is reported as an error, after which the turn goes on.
        session.failed = false;
        session.held = await send("session.start", id, { source: "compact", summary: session.lastSaid });
      } else if (type === "session.error") {
        session.failed = true;
        await send(type, id, properties);
      }
    }

    /** Nothing that goes wrong here may reach OpenCode. */
    const inTurn =
      (work: (id: string, input: Payload, output: Payload) => Promise<unknown>) =>
      async (input: Payload, output: Payload): Promise<void> => {
        const id = textAt(input, "sessionID");
        if (id) queue = queue.then(() => work(id, input, output)).catch(() => undefined);
        await queue;
      };
    const onSessionEvent = inTurn((id, properties, { type }) => onEvent(String(type), id, properties));

    return {
      "chat.message": inTurn((id, _, output) => onPrompt(id, output)),
      "tool.execute.before": inTurn((id, call, output) =>
        send("tool.execute.before", id, { ...call, args: output.args }),
      ),
      "tool.execute.after": inTurn((id, call, output) => send("tool.execute.after", id, { ...call, output })),
      "experimental.chat.system.transform": inTurn(async (id, _, output) => {
        const held = sessions.get(id)?.held;
        if (held) listAt(output, "system")?.push(held);
      }),
      "experimental.text.complete": inTurn(async (id, _, output) => {
        (await sessionOf(id)).lastSaid = textAt(output, "text");
        await send("text.complete", id, { text: output.text });
      }),
      async event({ event }): Promise<void> {
        const type = textAt(event, "type");
        const properties = valueAt(event, "properties");
        if (type?.startsWith("session.") && isPayload(properties)) await onSessionEvent(properties, { type });
      },
      async dispose(): Promise<void> {
        await queue;
        loaded.delete(key);
      },
    };
  };
}
