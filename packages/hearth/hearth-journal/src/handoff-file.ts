import { sep } from "node:path";
import { jsonIn, logLines, readText, statOrUndefined, writeFileAtomic } from "@pithead/workspace-fs";
import { GENERATOR, HANDOFF, MAX_HANDOFF_BYTES } from "./directory.js";
import type { Handoff } from "./handoff.js";
import type { Journal } from "./journal.js";
import type { JournalRecord } from "./record-schema.js";
import { logPath } from "./session-log.js";

/** Past this, reading the log at every step would be felt. */
export const SMALL_LOG_BYTES = 64 * 1024;
const OUR_OPENING = `{\n  "generator": "${GENERATOR}",`;
/** A step that changes nothing else leaves a timestamp that is younger than this alone. */
const FRESH_MS = 10_000;

const isOurs = (text: string): boolean => text.startsWith(OUR_OPENING) && text.endsWith("\n}\n");

/** Keeps a handoff file that is not ours: as a session if the original tool wrote it, else as a corrupt copy, and says so. */
export async function adoptHandoff(journal: Journal): Promise<string | undefined> {
  const read = readText(journal.directory + sep + HANDOFF, MAX_HANDOFF_BYTES);
  const isOursOrAbsent = read.ok ? isOurs(read.content) : read.problem === "missing";
  return isOursOrAbsent ? undefined : (await import("./import-handoff.js")).importHandoff(journal);
}

/** The handoff file, if it is our view of this session. */
export function handoffOf(journal: Journal, id: string): Handoff | undefined {
  const read = readText(journal.directory + sep + HANDOFF, MAX_HANDOFF_BYTES);
  const handoff = read.ok && isOurs(read.content) ? (jsonIn(read.content) as Handoff | undefined) : undefined;
  return handoff?.sessionId === id && Array.isArray(handoff.modifiedFiles) ? handoff : undefined;
}

export function writeHandoff(journal: Journal, handoff: Handoff): void {
  const options = { mode: 0o600, replaceLink: true, flush: false, tries: journal.config.journal.atomicityRetries };
  writeFileAtomic(journal.directory + sep + HANDOFF, `${JSON.stringify(handoff, null, 2)}\n`, options);
}

/** After a step, only the files and the time can be out of date, which needs no fold. False: it does need one. */
export function patchHandoff(journal: Journal, key: string, id: string, logSize: number): boolean {
  const handoff = handoffOf(journal, id);
  const log = readText(logPath(journal, key), SMALL_LOG_BYTES);
  if (handoff?.status !== "in_progress" || !log.ok) return false;
  const paths = new Set<string>();
  for (const { record } of logLines(log.content, (line) => line.includes(`"${journal.install}","kind":"files"`))) {
    for (const { path } of (record as JournalRecord<"files"> | undefined)?.files ?? []) {
      paths.delete(path);
      paths.add(path);
    }
  }
  const modifiedFiles = [...paths];
  const isCurrent = modifiedFiles.join() === handoff.modifiedFiles.join();
  if (isCurrent && Date.now() - Date.parse(handoff.timestamp) < FRESH_MS) return true;
  writeHandoff(journal, { ...handoff, timestamp: new Date().toISOString(), modifiedFiles });
  return statOrUndefined(logPath(journal, key))?.size === logSize;
}
