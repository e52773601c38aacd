import { lstatSync, readdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { logPath, SESSIONS } from "@pithead/hearth-journal";
import { errorCode, isTemporaryName } from "@pithead/workspace-fs";
import { compactLedger } from "./offers.js";
import { type Assessed, DAY_MS, observe } from "./standing.js";
import { ancestorsOf, type StoredLog, type Survey } from "./survey.js";

const KEEP_DAYS = 30;
const KEEP_NEWEST = 50;
/** Each is read before it goes, so a long backlog is spread over several starts. */
const MAX_AT_ONCE = 500;
/** No writer holds a temporary file this long. */
const STALE_TEMPORARY_MS = 60_000;

/** Another start may be pruning too. `rmSync` would load a module of its own. */
function remove(path: string): void {
  try {
    unlinkSync(path);
  } catch (error) {
    if (errorCode(error) !== "ENOENT") throw error;
  }
}

function removeStaleTemporaries(folder: string, now: number): void {
  for (const path of readdirSync(folder)
    .filter(isTemporaryName)
    .map((name) => join(folder, name))) {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isFile() && now - stats.mtimeMs > STALE_TEMPORARY_MS) remove(path);
  }
}

/** Removes old logs of this install, but none that is on offer, was inherited by one that is, or has a live host. */
export function prune(survey: Survey, open: readonly Assessed[], starting: string): void {
  const { journal, now, logs } = survey;
  removeStaleTemporaries(journal.directory, now);
  removeStaleTemporaries(join(journal.directory, SESSIONS), now);
  const isAged = ({ modifiedAt }: StoredLog): boolean => now - modifiedAt > KEEP_DAYS * DAY_MS;
  const old = logs.filter((log, rank) => rank >= KEEP_NEWEST || isAged(log));
  if (old.length === 0) return;
  const needed = new Set(
    open.flatMap(({ session }) => [session, ...ancestorsOf(survey, session)]).map(({ key }) => key),
  );
  const kept = new Set(logs.map(({ key }) => key));
  for (const log of old.slice(0, MAX_AT_ONCE)) {
    const session = log.key === starting || needed.has(log.key) ? undefined : survey.read(log.key);
    if (!session || session.origin === "foreign") continue;
    const mayGoOn = session.attended && !isAged(log) && session.turn !== "none" && observe(session).host === "alive";
    if (mayGoOn) continue;
    remove(logPath(journal, log.key));
    kept.delete(log.key);
  }
  compactLedger(journal, survey.ledger, kept);
}
