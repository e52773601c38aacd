import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ProcessTree } from "@pithead/workspace-fs/process";
import { lastTry } from "../ledger/attempts.js";
import { type Project, STATE_FOLDER } from "../project.js";
import { tryProjectLock, withProjectLock } from "../run/locks.js";
import { loadRun } from "../run/open-run.js";
import type { Run } from "../run/run.js";
import { runIds } from "../run/run-list.js";
import { committedSince } from "./commits.js";
import { clearWriting, undo, WRITING_MARK } from "./undo.js";

const WRITER = "writer";
const WRITER_WAIT_MS = 5000;

/** Ends a worker or a gate that outlived the process which started it. */
export async function endOrphan(tree: ProcessTree | undefined): Promise<void> {
  if (tree) await (await import("@pithead/workspace-fs/process")).endProcessTree(tree, { graceMs: 0 });
}

/** For a command that only reads, and so must leave a half-written tree as it is. */
export async function warnOfWriters(project: Project): Promise<void> {
  for (const { id } of await markedRuns(project)) {
    const text = `Run ${id} is writing, or was killed while it did, so files may hold its unchecked edits. If it is dead: coalface rollback --run ${id}`;
    project.emit({ kind: "notice", text });
  }
}

/** Our own runs that are marked as writing. One that came with a clone is never loaded. */
async function markedRuns(project: Project): Promise<Run[]> {
  const marked = runIds(project).filter((id) => existsSync(join(project.root, STATE_FOLDER, "runs", id, WRITING_MARK)));
  const runs = await Promise.all(marked.map((id) => loadRun(project, id)));
  return runs.filter((run) => run !== undefined);
}

/** With the writer's lock in hand, whoever left a mark is dead. */
async function undoKilled(project: Project): Promise<void> {
  for (const run of await markedRuns(project)) {
    const { attempt, commandTrees } = run.state;
    if (attempt?.phase === "applying" || attempt?.phase === "undoing") {
      for (const tree of commandTrees) await endOrphan(tree);
      const copies = attempt.formatting ? await (await import("./format.js")).adoptKilledFormatter(run) : "";
      const committed = attempt.undo?.cause === "requested" ? undefined : committedSince(project, attempt.head);
      undo(run, attempt.undo?.cause ?? "killed", attempt.undo?.detail, committed);
      const kept = lastTry(run.state.attempt)?.kept ?? [];
      const left = kept.map(({ file, reason }) => ` ${file} was left: ${reason}.`).join("");
      const text = `Run ${run.id} was killed while writing, and is now undone.${left}${copies} To apply it: coalface apply --run ${run.id}`;
      project.emit({ kind: "notice", text });
    }
    clearWriting(run);
  }
}

/** Undoes any apply that was killed midway. One that is still at work is left to it. */
export async function recoverProject(project: Project): Promise<void> {
  if ((await markedRuns(project)).length === 0) return;
  const release = await tryProjectLock(project, WRITER, 200);
  try {
    if (release) await undoKilled(project);
  } finally {
    release?.();
  }
}

/** Makes the caller the project's one writer. */
export function asWriter(run: Run, retry: string, work: () => Promise<void>): Promise<void> {
  const busy = `Another run is applying in this project. When it has ended: coalface ${retry} --run ${run.id}`;
  return withProjectLock(run.project, { name: WRITER, waitMs: WRITER_WAIT_MS, busy }, async () => {
    await undoKilled(run.project);
    await work();
  });
}
