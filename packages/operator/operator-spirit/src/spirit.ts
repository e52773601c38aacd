import { existsSync, renameSync } from "node:fs";
import type { AgentEvent } from "@pithead/agent-kit";
import { lockHolder, type Runner, tryLock } from "@pithead/operator-loop";
import { errorMessage, maskSecrets, PitheadError, statOrUndefined } from "@pithead/workspace-fs";
import { appendChat, CHAT_LOG, readChat, spiritPath } from "./chat-log.js";
import { type ChatEntry, foldChat } from "./conversation.js";
import { type Desk, runRecorded } from "./run-command.js";
import { takeTurn } from "./turn.js";

const MAX_MESSAGE = 50_000;
/** The tool server, and any other chat on this home, write to the log from their own processes. */
const POLL_MS = { ours: 100, others: 1000 };

export interface SpiritOptions extends Desk {
  /** A command that calls `serveSpiritTools`. */
  toolsCommand: readonly [string, ...string[]];
  /** Asked for each reply, so that changed settings count. */
  runner(): Runner | Promise<Runner>;
}

export interface ChatView {
  entries: ChatEntry[];
  /** The reply that is being written. */
  draft: string;
  /** `elsewhere`: another process on this home is answering. */
  busy: false | "here" | "elsewhere";
}

export type SpiritEvent = { kind: "changed" } | { kind: "delta"; text: string };

/** `say` and `decide` throw at once what is wrong with the request. A later failure becomes an entry of the chat. */
export interface Spirit {
  view(): ChatView;
  say(message: string): Promise<void>;
  /** The only way that a command which is not read-only runs. It runs once. */
  decide(id: string, approved: boolean): Promise<void>;
  /** Ends our reply or command in flight. */
  stop(): Promise<void>;
  /** Starts a new chat. The old one is kept beside it, and the memory stays. */
  startAfresh(): void;
  subscribe(listener: (event: SpiritEvent) => void): () => void;
}

export function openSpirit(options: SpiritOptions): Spirit {
  const { home, toolsCommand } = options;
  const [logPath, lockPath] = [spiritPath(home, CHAT_LOG), spiritPath(home, "lock")];
  const listeners = new Set<(event: SpiritEvent) => void>();
  let inFlight: { controller: AbortController; done?: Promise<void> } | undefined;
  let draft = "";
  let seen = "";
  let timer: NodeJS.Timeout | undefined;

  const busy = (): ChatView["busy"] => (inFlight ? "here" : lockHolder(lockPath) !== undefined && "elsewhere");

  function emit(event: SpiritEvent): void {
    for (const listener of listeners) listener(event);
  }

  function check(): void {
    clearTimeout(timer);
    if (listeners.size === 0) return;
    timer = setTimeout(check, inFlight ? POLL_MS.ours : POLL_MS.others).unref();
    const now = `${statOrUndefined(logPath)?.size} ${busy()}`;
    if (now === seen) return;
    seen = now;
    emit({ kind: "changed" });
  }

  function keepReply(text: string): void {
    draft = "";
    if (text.trim() !== "") appendChat(home, { type: "spirit", text });
    check();
  }

  function onEvent(event: AgentEvent): void {
    if (event.kind === "text") keepReply(event.text);
    if (event.kind !== "text-delta") return;
    // What the tools did comes before the words about it.
    if (draft === "") check();
    draft += event.text;
    emit({ kind: "delta", text: event.text });
  }

  async function reply(signal: AbortSignal, message?: string): Promise<void> {
    await takeTurn({ desk: options, toolsCommand, runner: await options.runner(), message, signal, onEvent });
  }

  function takeLock(): { release(): void } {
    const lock = tryLock(lockPath);
    if (!lock) throw new PitheadError("SPIRIT_BUSY", "The spirit is still answering. Wait for it, or stop it.");
    lock.bury();
    return lock;
  }

  function exclusively(work: (signal: AbortSignal) => Promise<void>, require?: () => void): Promise<void> {
    const lock = takeLock();
    try {
      require?.();
    } catch (error) {
      lock.release();
      throw error;
    }
    const controller = new AbortController();
    inFlight = { controller };
    const done = work(controller.signal)
      .catch((error) => {
        keepReply(draft);
        appendChat(home, { type: "problem", text: errorMessage(error) });
      })
      .finally(() => {
        inFlight = undefined;
        lock.release();
        check();
      });
    inFlight.done = done;
    check();
    return done;
  }

  function proposed(id: string): { args: string[]; cwd?: string } {
    const { proposal } = foldChat(readChat(home), true);
    if (proposal?.entry.id === id) return proposal;
    throw new PitheadError("NOT_WAITING", "That command no longer waits for a decision.");
  }

  return {
    view(): ChatView {
      const state = busy();
      return { entries: foldChat(readChat(home), state !== false).entries, draft, busy: state };
    },
    say(typed): Promise<void> {
      if (typed.trim() === "") throw new PitheadError("BAD_TEXT", "The message is empty.");
      if (typed.length > MAX_MESSAGE) {
        const advice = "For a longer ticket, run: operator ticket new ID --file PATH";
        throw new PitheadError("BAD_TEXT", `A message holds up to ${MAX_MESSAGE} characters. ${advice}`);
      }
      const text = maskSecrets(typed.trim());
      return exclusively(async (signal) => {
        appendChat(home, { type: "user", text });
        await reply(signal, text);
      });
    },
    decide: (id, approved) =>
      exclusively(
        async (signal) => {
          // The folder picks the project and gives a relative path its meaning, and this may be another chat's proposal.
          const { args, cwd = options.cwd } = proposed(id);
          if (approved) await runRecorded({ ...options, cwd }, { id, args }, { signal });
          else appendChat(home, { type: "declined", id });
          check();
          if (!signal.aborted) await reply(signal);
        },
        () => proposed(id),
      ),
    async stop(): Promise<void> {
      inFlight?.controller.abort();
      await inFlight?.done;
    },
    startAfresh(): void {
      const lock = takeLock();
      try {
        if (existsSync(logPath)) renameSync(logPath, spiritPath(home, `chat.${Date.now()}.jsonl`));
      } finally {
        lock.release();
        check();
      }
    },
    subscribe(listener): () => void {
      listeners.add(listener);
      check();
      return () => listeners.delete(listener);
    },
  };
}
