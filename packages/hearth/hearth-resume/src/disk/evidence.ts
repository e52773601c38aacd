import { existsSync } from "node:fs";
import { findPlanFiles, type Journal, parsePlanFiles, type Session } from "@pithead/hearth-journal";
import { CAPS, storable } from "@pithead/hearth-journal/internal";
import {
  type GitHead,
  listPausedWork,
  type PausedWork,
  readGitHead,
  readText,
  relativeInside,
} from "@pithead/workspace-fs";
import { type Assessed, observe } from "../standing.js";
import { type Commit, commitsIn } from "./commits.js";
import { type CheckedFile, checkFiles, checkHead, type HeadMove } from "./drift.js";
import { type Period, type Scan, scanForChanges } from "./scan.js";

/** Where a session last worked. */
export interface Checkout {
  folder: string;
  head: GitHead;
  place: "here" | "elsewhere" | "gone";
}

/** A session's log, and what the disk says of it now. */
export interface Evidence extends Assessed {
  /** Oldest first. */
  ancestors: Session[];
  checkout: Checkout;
  commits: Commit[];
  files: CheckedFile[];
  unrecorded: Scan;
  headMove?: HeadMove;
  paused: PausedWork[];
}

/** A tool can write just before the host dies, and its hook never run. */
const LAST_STEP_MS = 2000;
/** A shell command outlives a killed host, and goes on changing files. */
const ORPHANED_COMMAND_MS = 10 * 60_000;
const MAX_PLAN_BYTES = 256 * 1024;

function lastSignOfLife(session: Session): number {
  const slack = session.openCommands.size > 0 ? ORPHANED_COMMAND_MS : LAST_STEP_MS;
  return Math.max(session.lastAt, observe(session).transcriptAt ?? 0) + slack;
}

/** An agent revises its plan by editing the file, and some hosts name only the file. */
function withHostsPlan({ config }: Journal, session: Session): Session {
  const { plan, origin } = session;
  if (!plan?.path?.endsWith(".md") || (plan.text && !plan.proposed)) return session;
  const read = origin === "own" && config.journal.recordPrompts ? readText(plan.path, MAX_PLAN_BYTES) : undefined;
  return read?.ok ? { ...session, plan: { ...plan, text: storable(read.content, CAPS.plan) } } : session;
}

/** The plan as it is on disk now, unless the file has gone. */
async function withCurrentPlan(root: string, session: Session): Promise<Session> {
  const found = findPlanFiles(root);
  const recorded = session.planFiles;
  if (session.origin !== "own" || found.sources.length === 0 || found.stamp === recorded?.stamp) return session;
  const current = await parsePlanFiles(found);
  const planFiles =
    current.editedAt === undefined && recorded ? { ...recorded, constraints: current.constraints } : current;
  return { ...session, planFiles };
}

function checkoutOf(root: string, session: Session): Checkout {
  // A clone's log may name any folder.
  const folder = (session.origin === "own" && session.folder) || root;
  const away = existsSync(folder) ? "elsewhere" : "gone";
  const place = folder === root ? "here" : away;
  return { folder, head: readGitHead(folder), place };
}

export async function gatherEvidence(
  journal: Journal,
  assessed: Assessed,
  given: readonly Session[],
): Promise<Evidence> {
  const { root, directory, env } = journal;
  const checkout = checkoutOf(root, assessed.session);
  const session = await withCurrentPlan(checkout.folder, withHostsPlan(journal, assessed.session));
  const ancestors = given.map((ancestor) => withHostsPlan(journal, ancestor));
  const line = [...ancestors, session];
  const files = checkFiles(root, line);
  const periods = line.map((member): Period => ({ from: member.startedAt, to: lastSignOfLife(member) }));
  const known = new Set([relativeInside(root, directory) ?? "", ...files.map(({ path }) => path)]);
  const isOwn = session.origin === "own";
  // The heads in a log are those of the checkout that holds it.
  const hasMoved = checkout.folder !== (session.keptIn ?? root);
  return {
    ...assessed,
    session,
    ancestors,
    checkout,
    commits: isOwn ? commitsIn(checkout.folder, periods, line[0]?.firstCommit) : [],
    files,
    unrecorded:
      isOwn && checkout.place === "here"
        ? scanForChanges({ root, periods, known })
        : { paths: [], stoppedEarly: false },
    headMove: hasMoved ? undefined : checkHead(checkout.folder, session),
    paused: listPausedWork(root, env),
  };
}
