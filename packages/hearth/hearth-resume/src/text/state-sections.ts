import type { Command, Session } from "@pithead/hearth-journal";
import { failingRuns, lastFailure, unrepeatable } from "../commands.js";
import type { Commit } from "../disk/commits.js";
import type { Checkout } from "../disk/evidence.js";
import type { Section } from "./layout.js";
import { quoteLine } from "./quote.js";

const NAMED_TESTS = 8;

export const commandsOf = (line: readonly Session[]): Command[] =>
  line.flatMap(({ commands }) => commands).sort((a, b) => a.t - b.t);

export function checkoutSection({ folder, head, place }: Checkout): Section {
  const detached = head.commit ? ", on a detached HEAD" : "";
  const branch = head.branch ? `, on branch ${quoteLine(head.branch)}` : detached;
  const notes = { here: "", elsewhere: " The work is there, not in this checkout.", gone: " That folder is gone." };
  return { items: [`Folder: ${quoteLine(folder)}${branch}.${notes[place]}`], share: 600 };
}

export function commitsSection(commits: readonly Commit[]): Section {
  const items = commits.map(({ id, subject }) => `- ${id.slice(0, 7)} ${quoteLine(subject)}`).reverse();
  return { title: "Commits made while it ran:", items, share: 450, order: (a, b) => b - a };
}

export function unrepeatableSection(line: readonly Session[]): Section {
  const items = unrepeatable(commandsOf(line)).map(
    ({ text, state }) => `- ${quoteLine(text)}${state === "failed" ? " (failed, and may have run in part)" : ""}`,
  );
  return {
    title: "Already run, and may do harm if run again:",
    items,
    share: 700,
    least: () => 200,
    order: (a, b) => b - a,
  };
}

function describeRun({ text, t, detail, failedTests }: Command, editedAt: number, hiddenAt: number): string {
  const { names = [], count = 0, message = detail } = failedTests ?? {};
  const named = names.slice(0, NAMED_TESTS).map(quoteLine).join("; ");
  return [
    `Failing test run${editedAt > t ? " (files were edited since)" : ""}: ${quoteLine(text)}`,
    message && `  First message: ${quoteLine(message)}`,
    named && `  Failing (${count}): ${named}${count > NAMED_TESTS ? `; and ${count - NAMED_TESTS} more` : ""}`,
    hiddenAt > t && "  A later test run did not show its result.",
  ]
    .filter(Boolean)
    .join("\n");
}

export function failuresSection(line: readonly Session[]): Section {
  const commands = commandsOf(line);
  const editedAt = Math.max(...line.map((session) => session.editedAt));
  const hiddenAt = commands.findLast(({ resultHidden }) => resultHidden)?.t ?? 0;
  const unreturned = line.flatMap(({ openCommands, settledAt }) =>
    [...openCommands.values()].filter(({ t }) => t > settledAt),
  );
  const items = [
    ...unreturned
      .slice(-3)
      .map(({ text }) => `Command that never returned, and may have run in part: ${quoteLine(text)}`),
    ...failingRuns(commands).map((run) => describeRun(run, editedAt, hiddenAt)),
  ];
  const failed = lastFailure(commands);
  if (failed) {
    const when = failed.t <= (line.at(-1)?.settledAt ?? 0) ? " (in an earlier turn)" : "";
    items.push(
      `Last failing command${when}: ${quoteLine(failed.text)}${failed.detail ? ` -> ${quoteLine(failed.detail)}` : ""}`,
    );
  }
  return { items, share: 900 };
}
