// What a hook loads only when its events change more than the list of files.
import { statOrUndefined } from "@pithead/workspace-fs";
import { toHandoff } from "./handoff.js";
import { adoptHandoff, handoffOf, SMALL_LOG_BYTES, writeHandoff } from "./handoff-file.js";
import type { Journal } from "./journal.js";
import { findPlanFiles, parsePlanFiles } from "./plan-files.js";
import { foldLog, readLog } from "./read-log.js";
import type { Session } from "./session.js";
import { appendEntries, logPath } from "./session-log.js";

export interface Refresh {
  key: string;
  id: string;
  logSize: number;
  checksPlan: boolean;
  /** A turn begins: the user waits, and the last turn's end has left the handoff file's list of files whole. */
  opensTurn: boolean;
  /** Closing an idle session must not push out the view of one that worked since. */
  onlyCloses: boolean;
}

/** Under a flood of steps, each of the others is rewriting the file too. */
const MAX_REWRITES = 8;

/** Records changed plan files, and replaces the handoff file. The session that it returns may lack its steps. */
export async function refresh(journal: Journal, request: Refresh): Promise<Session | undefined> {
  const { key, id, logSize, checksPlan, opensTurn, onlyCloses } = request;
  const knownFiles = opensTurn && logSize > SMALL_LOG_BYTES ? handoffOf(journal, id)?.modifiedFiles : undefined;
  const read = (): Session | undefined => foldLog(journal, key, readLog(journal, key, knownFiles !== undefined));
  let [session, size] = [read(), logSize];
  if (!session || (onlyCloses && session.turn === "ended")) return session;
  const found = checksPlan ? findPlanFiles(journal.root) : undefined;
  if (found && found.stamp !== (session.planFiles?.stamp ?? "")) {
    session.planFiles = await parsePlanFiles(found);
    size = appendEntries(journal, key, [session.planFiles]);
  }
  if (!knownFiles) await adoptHandoff(journal);
  // A slow writer may replace a newer view with its own, so each checks afterwards that the log has not grown.
  for (let rewrites = 0; session && session.turn !== "none" && rewrites < MAX_REWRITES; rewrites++) {
    writeHandoff(journal, { ...toHandoff(session), ...(knownFiles && { modifiedFiles: knownFiles }) });
    const sizeNow = statOrUndefined(logPath(journal, key))?.size ?? size;
    if (sizeNow === size) break;
    [session, size] = [read(), sizeNow];
  }
  return session;
}
