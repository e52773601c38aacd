import { findPlanFiles, type Journal, parsePlanFiles, type Session } from "@pithead/hearth-journal";
import { listPausedWork, type PausedWork, relativeInside } from "@pithead/workspace-fs";
import { type Assessed, observe } from "../standing.js";
import { type CheckedFile, checkFiles, checkHead, type HeadMove } from "./drift.js";
import { type Period, type Scan, scanForChanges } from "./scan.js";

/** A session's log, and what the disk says of it now. */
export interface Evidence extends Assessed {
  /** Oldest first. */
  ancestors: Session[];
  files: CheckedFile[];
  unrecorded: Scan;
  headMove?: HeadMove;
  paused: PausedWork[];
}

/** A tool can write just before the host dies, and its hook never run. */
const LAST_STEP_MS = 2000;
/** A shell command outlives a killed host, and goes on changing files. */
const ORPHANED_COMMAND_MS = 10 * 60_000;

function lastSignOfLife(session: Session): number {
  const slack = session.openCommands.size > 0 ? ORPHANED_COMMAND_MS : LAST_STEP_MS;
  return Math.max(session.lastAt, observe(session).transcriptAt ?? 0) + slack;
}

/** The plan as it is on disk now, unless the file has gone. */
export async function withCurrentPlan({ root }: Journal, session: Session): Promise<Session> {
  const found = findPlanFiles(root);
  const recorded = session.planFiles;
  if (session.origin !== "own" || found.sources.length === 0 || found.stamp === recorded?.stamp) return session;
  const current = await parsePlanFiles(found);
  const planFiles =
    current.editedAt === undefined && recorded ? { ...recorded, constraints: current.constraints } : current;
  return { ...session, planFiles };
}

export async function gatherEvidence(journal: Journal, assessed: Assessed, ancestors: Session[]): Promise<Evidence> {
  const { root, directory, env } = journal;
  const session = await withCurrentPlan(journal, assessed.session);
  const line = [...ancestors, session];
  const files = checkFiles(root, line);
  const periods = line.map((member): Period => ({ from: member.startedAt, to: lastSignOfLife(member) }));
  const known = new Set([relativeInside(root, directory) ?? "", ...files.map(({ path }) => path)]);
  return {
    ...assessed,
    session,
    ancestors,
    files,
    unrecorded:
      session.origin === "own" ? scanForChanges({ root, periods, known }) : { paths: [], stoppedEarly: false },
    headMove: checkHead(root, session),
    paused: listPausedWork(root, env),
  };
}
