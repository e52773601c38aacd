import { shellQuote } from "@pithead/workspace-fs";
import type { ChatRecord } from "./chat-log.js";

export interface TextEntry {
  kind: "user" | "spirit" | "remembered" | "forgot" | "problem";
  at: number;
  text: string;
}

export interface CommandEntry {
  kind: "command";
  at: number;
  id: string;
  /** As the user would type it. */
  line: string;
  /** `replaced`: a later proposal took its place. `cut-short`: we were stopped while it ran. */
  state: "waiting" | "running" | "done" | "failed" | "declined" | "replaced" | "refused" | "cut-short";
  /** Whether it needed the user's approval. */
  asked: boolean;
  output?: string;
}

export type ChatEntry = TextEntry | CommandEntry;

export interface Conversation {
  entries: ChatEntry[];
  /** The one command that the user may approve. */
  proposal?: { entry: CommandEntry; args: string[]; turn: string; cwd?: string };
  /** Decided since the model last answered. */
  untold: CommandEntry[];
  session?: { id: string; costUsd: number };
}

/** Double quotes where they mean the same, so that an apostrophe in a ticket reads as one. */
const typed = (word: string): string =>
  word.includes("'") && !/["$`\\!%]/.test(word) ? `"${word}"` : shellQuote(word);

const CUT_SHORT = "No reply came: the program that held this chat was ended first.";

/** With `busy` false, nobody is left to finish a command that was started. */
export function foldChat(records: readonly ChatRecord[], busy: boolean): Conversation {
  const chat: Conversation = { entries: [], untold: [] };
  const commands = new Map<string, CommandEntry>();
  const running = new Set<CommandEntry>();
  /** When the message was sent whose reply has neither ended nor failed. */
  let awaitedSince: number | undefined;

  function addCommand(
    { id, at, args }: { id: string; at: number; args: string[] },
    state: CommandEntry["state"],
  ): CommandEntry {
    const line = ["operator", ...args.map(typed)].join(" ");
    const entry: CommandEntry = { kind: "command", at, id, line, state, asked: state === "waiting" };
    commands.set(id, entry);
    chat.entries.push(entry);
    return entry;
  }

  function decide(id: string, state: CommandEntry["state"]): CommandEntry | undefined {
    const entry = chat.proposal?.entry;
    if (entry?.id !== id) return undefined;
    chat.proposal = undefined;
    chat.untold.push(entry);
    return Object.assign(entry, { state });
  }

  function giveUpOnRunning(): void {
    for (const entry of running) if (entry.state === "running") entry.state = "cut-short";
    running.clear();
  }

  function giveUpOnReply(): void {
    giveUpOnRunning();
    if (awaitedSince !== undefined) chat.entries.push({ kind: "problem", at: awaitedSince, text: CUT_SHORT });
  }

  for (const record of records) {
    if (record.type === "called" || record.type === "problem") awaitedSince = undefined;
    switch (record.type) {
      case "proposed":
        if (chat.proposal) chat.proposal.entry.state = "replaced";
        chat.proposal = { entry: addCommand(record, "waiting"), args: record.args, turn: record.turn, cwd: record.cwd };
        break;
      case "started":
        running.add(decide(record.id, "running") ?? addCommand(record, "running"));
        break;
      case "refused":
        addCommand(record, "refused").output = record.reason;
        break;
      case "declined":
        decide(record.id, "declined");
        break;
      case "finished":
        Object.assign(commands.get(record.id) ?? {}, { state: record.ok ? "done" : "failed", output: record.output });
        break;
      case "called": {
        const earlier = chat.session?.id === record.session ? chat.session.costUsd : 0;
        chat.session = { id: record.session, costUsd: record.sessionCostUsd ?? earlier };
        if (record.answered) chat.untold = [];
        giveUpOnRunning();
        break;
      }
      default:
        if (record.type === "user") {
          giveUpOnReply();
          awaitedSince = record.at;
        }
        chat.entries.push({ kind: record.type, at: record.at, text: record.text });
    }
  }
  if (!busy) giveUpOnReply();
  return chat;
}
