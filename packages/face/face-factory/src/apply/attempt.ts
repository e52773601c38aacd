import { errorMessage } from "@pithead/workspace-fs";
import { ownerOf } from "../ledger/attempts.js";
import type { EntryOf, Step } from "../ledger/records.js";
import type { GateOptions } from "../options.js";
import { projectReader } from "../project.js";
import { type Run, record } from "../run/run.js";
import type { Change, ChangeSet } from "./changes.js";
import { currentCommit } from "./commits.js";
import type { FailedCommand } from "./file-commands.js";
import { runGate } from "./gate.js";
import { clearWriting, holds, markWriting, undo } from "./undo.js";
import { missingFolders, snapshot, writeChanges } from "./write.js";

/** The commands that judge the edits, and what kind of attempt it is. */
export type Terms = Pick<EntryOf<"applying">, Step | "excepted" | "partial" | "trial">;

export interface Failure {
  step: Step;
  runs: FailedCommand[];
  /** The run's file behind each path that was written. */
  owners: Map<string, string>;
}

/** `cut-short`: interrupted, or undone for a reason that says nothing of the edits. */
export type Outcome = "passed" | "cut-short" | Failure;

export function hasSteps({ format, check, gate }: Terms): boolean {
  return (format ?? check ?? gate) !== undefined;
}

async function runSteps(run: Run, terms: Terms, { changes }: ChangeSet, options: GateOptions): Promise<Outcome> {
  const owners = new Map(changes.map((change) => [change.file, ownerOf(change)]));
  const files = changes.flatMap(({ file, after }) => (after ? file : []));
  for (const step of ["format", "check"] as const) {
    const command = terms[step];
    if (command === undefined || files.length === 0) continue;
    if (!terms.trial) run.project.emit({ kind: "step", step, command });
    const work =
      step === "format" ? (await import("./format.js")).formatFiles : (await import("./file-commands.js")).runOnFiles;
    const runs = await work(run, command, files, options);
    if (!runs) return "cut-short";
    if (runs.length > 0) return { step, runs, owners };
  }
  if (terms.gate === undefined || !(changes.length > 0 || terms.trial || run.state.gateStartsRed)) return "passed";
  const result = await runGate(run, terms.trial ? "trial" : "after", terms.gate, options);
  if (!result) return "cut-short";
  const { status, exitCode, printed: output, output: tail } = result;
  if (status === "green" || status === "no-worse") return "passed";
  return { step: "gate", runs: [{ status, exitCode, output, tail, files: [...owners.keys()] }], owners };
}

/** The written files that hold something else by now. Those that are `reverted` show that the gate judged other code. */
function compareWithDisk(run: Run): { changed: string[]; reverted: string[] } {
  const read = projectReader(run.project.root);
  const differing = (run.state.attempt?.writes ?? []).filter(
    ({ file, after, of }) => of !== "" && !holds(run, read(file), after),
  );
  const reverted = differing.filter(({ file, before }) => holds(run, read(file), before));
  return { changed: differing.map(ownerOf), reverted: reverted.map(({ file }) => file) };
}

/** The files that the formatter, or a stash while it ran, left as they were before their edits. */
function undoneByFormatter(run: Run, { changes }: ChangeSet): string[] {
  const read = projectReader(run.project.root);
  const isUndone = ({ file, before, after }: Change): boolean => {
    const found = read(file);
    if (!before) return found.kind === "missing";
    return found.kind === "file" && found.bytes.equals(before.bytes) && !after?.equals(before.bytes);
  };
  return changes.filter(isUndone).map(ownerOf);
}

export function beginAttempt(run: Run, terms: Terms, { changes, ...notes }: ChangeSet): void {
  const writes = snapshot(run, changes);
  const head = hasSteps(terms) ? currentCommit(run.project) : undefined;
  markWriting(run);
  record(run, {
    type: "applying",
    ...terms,
    ...notes,
    head,
    writes,
    folders: missingFolders(run.project.root, changes),
  });
}

/**
 * Writes the changes, then formats, checks and gates them. They stay only if all that passed and it was no trial. The
 * caller is the project's writer.
 */
export async function attempt(run: Run, terms: Terms, planned: ChangeSet, options: GateOptions): Promise<Outcome> {
  const takeBack = (...why: [cause: EntryOf<"undoing">["cause"], detail?: string]): "cut-short" => {
    undo(run, ...why);
    return "cut-short";
  };
  beginAttempt(run, terms, planned);
  const problem = await writeChanges(run.project.root, planned.changes);
  if (problem) return takeBack("write-failed", problem);
  const outcome = await runSteps(run, terms, planned, options).catch((error: unknown) => {
    undo(run, "gate", errorMessage(error));
    throw error;
  });
  if (outcome === "cut-short") return takeBack("interrupted");
  const { changed = [], reverted = [] } = hasSteps(terms) ? compareWithDisk(run) : {};
  if (reverted.length > 0) {
    return takeBack("changed", reverted[0] + (reverted.length > 1 ? ` and ${reverted.length - 1} more` : ""));
  }
  if (outcome === "passed" && !terms.trial) {
    if (terms.format !== undefined) changed.push(...undoneByFormatter(run, planned));
    record(run, { type: "applied", changed: changed.length > 0 ? changed : undefined });
    clearWriting(run);
    return outcome;
  }
  undo(run, outcome === "passed" || terms.trial ? "trial" : outcome.step);
  // A file that could not be put back would spoil every further try.
  return changed.length > 0 ? "cut-short" : outcome;
}
