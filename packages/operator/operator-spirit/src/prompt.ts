import { fill, quoted } from "@pithead/agent-kit";
import { type Language, languageDirective } from "@pithead/config-resolver";
import { nextStep } from "@pithead/operator-loop";
import type { ChatEntry, CommandEntry, Conversation } from "./conversation.js";
import { readMemory, readPersona } from "./notes.js";
import { READ_ONLY_COMMANDS } from "./policy.js";
import spiritText from "./prompts/spirit.md";
import turnText from "./prompts/turn.md";
import type { Desk } from "./run-command.js";

const RECAP_ENTRIES = 30;
const MAX_QUOTE = 32_000;

export function systemPrompt(home: string, language: Language): string {
  return fill(spiritText, {
    readOnly: READ_ONLY_COMMANDS.map((command) => `\`${command}\``).join(", "),
    persona: readPersona(home),
    memory: quoted(readMemory(home) || "None yet.", MAX_QUOTE),
    language: languageDirective(language) ?? "",
  });
}

function describeDecision({ line, state, output = "" }: CommandEntry): string {
  if (state === "declined") return `The user declined this command, so it did not run:\n${quoted(line, 500)}`;
  return `The user approved this command (${state}):\n${quoted(`${line.slice(0, 500)}\n\n${output}`, MAX_QUOTE)}`;
}

function recap(entries: readonly ChatEntry[]): string {
  const lines = entries
    .slice(-RECAP_ENTRIES)
    .map((entry) => (entry.kind === "command" ? `${entry.state}: ${entry.line}` : `${entry.kind}: ${entry.text}`));
  return `Your session was lost. The chat so far ends:\n${quoted(lines.join("\n").slice(-MAX_QUOTE), MAX_QUOTE)}`;
}

/** Without a `message`, the turn follows the user's decision on a command. */
export function turnPrompt(
  { home, project }: Desk,
  chat: Conversation,
  { message, lost }: { message?: string; lost: boolean },
): string {
  const step = nextStep(home, project);
  const waiting = chat.proposal && `Still waiting for the user's approval:\n${quoted(chat.proposal.entry.line, 500)}`;
  return fill(turnText, {
    message: message ?? "Go on from the user's decision.",
    now: new Date().toString(),
    recap: lost ? recap(chat.entries) : "",
    news: [...chat.untold.map(describeDecision), waiting].filter(Boolean).join("\n\n"),
    next: quoted(
      [step.project && `Project ${step.project}`, step.message, step.command].filter(Boolean).join("\n"),
      3000,
    ),
  });
}
