import type { Session, Subagent, SubagentState } from "@pithead/hearth-journal";
import type { GitHead, PausedWork } from "@pithead/workspace-fs";
import { type CheckedFile, type HeadMove, hasDrifted } from "../disk/drift.js";
import type { Scan } from "../disk/scan.js";
import type { Section } from "./layout.js";
import { quoteLine } from "./quote.js";

const SUBAGENT_STATES: Record<SubagentState, string> = {
  lost: "never returned",
  running: "still running",
  failed: "failed",
  unknown: "ended without a status",
  finished: "finished",
};
const URGENCY = Object.keys(SUBAGENT_STATES);

export function subagentsSection(subagents: readonly Subagent[]): Section {
  const items = subagents
    .toSorted((a, b) => URGENCY.indexOf(a.state) - URGENCY.indexOf(b.state) || b.startedAt - a.startedAt)
    .map(({ state, brief, type, id, idIsGuessed, outcome, output }) => {
      const facts = [type && quoteLine(type), id && `id ${quoteLine(id)}${idIsGuessed ? ", probably" : ""}`];
      const known = facts.filter(Boolean).join(", ");
      return [
        `- ${SUBAGENT_STATES[state]}:`,
        brief && quoteLine(brief),
        known && `(${known})`,
        outcome && `Outcome: ${quoteLine(outcome)}`,
        output && state !== "finished" && `Output: ${quoteLine(output)}`,
      ]
        .filter(Boolean)
        .join(" ");
    });
  return { title: "Subagents:", items, share: 1200, least: () => 600 };
}

/** Files of work that was finished before the open request are set apart, so that they do not read as part of it. */
export function fileSections(files: readonly CheckedFile[], line: readonly Session[]): Section[] {
  const isSettled = ({ path, at }: CheckedFile): boolean =>
    line.every(({ files, settledAt }) => !files.has(path) || at <= settledAt);
  const list = (chosen: readonly CheckedFile[]): string[] =>
    [...chosen.filter(hasDrifted), ...chosen.filter((file) => !hasDrifted(file))].map(
      ({ path, state }) => `- ${quoteLine(path)} (${state})`,
    );
  const [open, settled] = [files.filter((file) => !isSettled(file)), files.filter(isSettled)];
  return [
    { title: `Files it changed, checked against the disk now (${open.length}):`, items: list(open), share: 800 },
    { title: `Files of its earlier, finished turns (${settled.length}):`, items: list(settled), share: 400 },
  ];
}

export function unrecordedSections({ paths, stoppedEarly }: Scan): Section[] {
  const title = `Also changed while it ran, by a shell command or by someone else (${paths.length}):`;
  const notes = stoppedEarly ? ["The scan for unrecorded changes stopped early, at its time limit."] : [];
  return [
    { title, items: paths.map((path) => `- ${quoteLine(path)}`), share: 300 },
    { items: notes, share: 100 },
  ];
}

export function headSection(move: HeadMove | undefined): Section {
  const place = ({ branch, commit }: GitHead): string =>
    `${quoteLine(branch ?? "a detached HEAD")} at ${quoteLine(commit?.slice(0, 10) ?? "no commit")}`;
  const what = move?.from.branch === move?.to.branch ? "HEAD moved" : "The branch changed";
  return { items: move ? [`${what}: it was on ${place(move.from)}; now ${place(move.to)}.`] : [], share: 350 };
}

export function pausedSection(paused: readonly PausedWork[]): Section {
  const items = paused.map(
    ({ tool, id, summary, resumeCommand }) =>
      `- ${quoteLine(`${tool} run ${id}: ${summary}`).replace(/(?<![.!?…])$/, ".")} Resume it with: ${quoteLine(resumeCommand)}`,
  );
  return { title: "Paused work of other tools:", items, share: 450 };
}
