import { cutText, fenceText, homeDirectory, maskSecrets } from "@pithead/workspace-fs";
import { appendChat, readChat } from "./chat-log.js";
import { foldChat } from "./conversation.js";
import { ruleOnCommand } from "./policy.js";
import proposedText from "./prompts/proposed.md";
import { type Desk, runRecorded } from "./run-command.js";

const READ_TIMEOUT_MS = 120_000;
const MAX_REFUSED_WORD = 200;
const TAKE_PATH = ["--repo", "--file", "--out", "-o", "repos"];

/** How the tool server learns its {@link ToolContext}. */
export const CONTEXT_VARIABLE = "PITHEAD_SPIRIT";

export interface ToolContext extends Desk {
  /** The agent call that the tools serve. */
  turn: string;
}

/** No shell runs the command, so a path's `~` is expanded here, before the user sees it. */
function withHome(words: readonly string[]): string[] {
  return words.map((word, index) => {
    const [, flag = "", rest] = /^(--[a-z]+=)?~([/\\].*|)$/.exec(word) ?? [];
    const isPath = TAKE_PATH.includes(flag.slice(0, -1) || (words[index - 1] ?? ""));
    return rest !== undefined && isPath ? flag + homeDirectory() + rest : word;
  });
}

/**
 * The model's way to a command, and what it is told. Only a read-only one runs from here. Any other is written down,
 * for the process that the user talks to, so no answer of the model can stand in for an approval.
 */
export async function askForCommand(context: ToolContext, asked: readonly string[]): Promise<string> {
  const { home, turn, cwd } = context;
  const id = crypto.randomUUID();
  const ruling = ruleOnCommand(withHome(asked).map((word) => maskSecrets(word.replaceAll("\r\n", "\n"))));
  if (ruling.kind === "refuse") {
    const args = asked.map((word) => cutText(word, MAX_REFUSED_WORD));
    appendChat(home, { type: "refused", id, args, reason: ruling.reason });
    return `Not run. ${ruling.reason}`;
  }
  if (ruling.kind === "run") {
    const { output } = await runRecorded(context, { id, args: ruling.args }, { timeoutMs: READ_TIMEOUT_MS });
    return fenceText(output);
  }
  if (foldChat(readChat(home), true).proposal?.turn === turn) {
    return "Not proposed: the user decides on one command at a time. End your reply.";
  }
  appendChat(home, { type: "proposed", id, args: ruling.args, turn, cwd });
  return proposedText.trim();
}
