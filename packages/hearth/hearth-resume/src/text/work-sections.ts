import type { Session, Subagent, SubagentState, TaskStatus } from "@pithead/hearth-journal";
import type { GitHead, PausedWork } from "@pithead/workspace-fs";
import { type CheckedFile, type HeadMove, hasDrifted } from "../disk/drift.js";
import type { Scan } from "../disk/scan.js";
import { nearestChecklist } from "./goal-sections.js";
import type { Section } from "./layout.js";
import type { Quoter } from "./quote.js";

const BOXES: Record<TaskStatus, string> = { todo: "[ ]", in_progress: "[/]", done: "[x]" };
const SUBAGENT_STATES: Record<SubagentState, string> = {
  lost: "never returned",
  running: "still running",
  failed: "failed",
  unknown: "ended without a status",
  finished: "finished",
};
const URGENCY = Object.keys(SUBAGENT_STATES);

export function subagentsSection(subagents: readonly Subagent[], quote: Quoter): Section {
  const items = subagents
    .toSorted((a, b) => URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state) || b.startedAt - a.startedAt)
    .map(({ state, brief, type, id, idIsGuessed, outcome, output }) => {
      const facts = [type && quote.line(type, 60), id && `id ${quote.line(id, 100)}${idIsGuessed ? ", probably" : ""}`];
      const known = facts.filter(Boolean).join(", ");
      return [
        `- ${SUBAGENT_STATES[state]}:`,
        brief && quote.line(brief, 200),
        known && `(${known})`,
        outcome && `Outcome: ${quote.line(outcome, 900)}`,
        output && state !== "finished" && `Output: ${quote.line(output, 400)}`,
      ]
        .filter(Boolean)
        .join(" ");
    });
  return { title: "Subagents:", items, share: 900 };
}

/** Files of work that was finished before the open request are set apart, so that they do not read as part of it. */
export function fileSections(files: readonly CheckedFile[], line: readonly Session[], quote: Quoter): Section[] {
  const isSettled = ({ path, at }: CheckedFile): boolean =>
    line.every(({ files, settledAt }) => !files.has(path) || at <= settledAt);
  const list = (chosen: readonly CheckedFile[]): string[] =>
    [...chosen.filter(hasDrifted), ...chosen.filter((file) => !hasDrifted(file))].map(
      ({ path, state }) => `- ${quote.line(path, 300)} (${state})`,
    );
  const [open, settled] = [files.filter((file) => !isSettled(file)), files.filter(isSettled)];
  return [
    { title: `Files it changed, checked against the disk now (${open.length}):`, items: list(open), share: 1200 },
    { title: `Files of its earlier, finished turns (${settled.length}):`, items: list(settled), share: 250 },
  ];
}

export function unrecordedSections({ paths, stoppedEarly }: Scan, quote: Quoter): Section[] {
  const title = `Also changed while it ran, by a shell command or by someone else (${paths.length}):`;
  const notes = stoppedEarly ? ["The scan for unrecorded changes stopped early, at its time limit."] : [];
  return [
    { title, items: paths.map((path) => `- ${quote.line(path, 300)}`), share: 450 },
    { items: notes, share: 100 },
  ];
}

export function headSection(move: HeadMove | undefined, quote: Quoter): Section {
  const place = ({ branch, commit }: GitHead): string =>
    `${quote.line(branch ?? "a detached HEAD", 100)} at ${quote.line(commit?.slice(0, 10) ?? "no commit", 40)}`;
  const what = move?.from.branch === move?.to.branch ? "HEAD moved" : "The branch changed";
  return { items: move ? [`${what}: it was on ${place(move.from)}; now ${place(move.to)}.`] : [], share: 350 };
}

export function commandsSection({ openCommands, failedCommand: failed, settledAt }: Session, quote: Quoter): Section {
  const open = [...openCommands.values()].at(-1);
  const items = open ? [`Command that never returned, and may have run in part: ${quote.line(open.text, 400)}`] : [];
  if (failed) {
    const when = failed.t <= settledAt ? " (in an earlier turn)" : "";
    const detail = failed.detail ? ` -> ${quote.line(failed.detail, 300)}` : "";
    items.push(`Last failing command${when}: ${quote.line(failed.text, 400)}${detail}`);
  }
  return { items, share: 450 };
}

export function planSections(line: readonly Session[], quote: Quoter): Section[] {
  const tasks = nearestChecklist(line).map((task, place) => ({ ...task, place }));
  const done = tasks.filter(({ status }) => status === "done");
  const openFirst = [...tasks.filter(({ status }) => status !== "done"), ...done];
  const constraints = line.at(-1)?.planFiles?.constraints ?? [];
  return [
    {
      title: `Checklist (${done.length} of ${tasks.length} done):`,
      items: openFirst.map(({ text, status }) => `- ${BOXES[status]} ${quote.line(text, 250)}`),
      share: 700,
      order: (a, b) => (openFirst[a]?.place ?? 0) - (openFirst[b]?.place ?? 0),
    },
    { title: "Constraints:", items: constraints.map((rule) => `- ${quote.line(rule, 400)}`), share: 500 },
  ];
}

export function pausedSection(paused: readonly PausedWork[], quote: Quoter): Section {
  const items = paused.map(
    ({ tool, id, summary, resumeCommand }) =>
      `- ${quote.line(`${tool} run ${id}: ${summary}`, 250).replace(/(?<![.!?…])$/, ".")} Resume it with: ${quote.line(resumeCommand, 400)}`,
  );
  return { title: "Paused work of other tools:", items, share: 450 };
}
