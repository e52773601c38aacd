import { sep } from "node:path";
import { readText, statOrUndefined, writeFileAtomic } from "@pithead/workspace-fs";
import { HANDOFF, MAX_HANDOFF_BYTES } from "./directory.js";
import { GENERATOR, toHandoff } from "./handoff.js";
import type { Journal } from "./journal.js";
import { logPath, readSession } from "./session-log.js";

const OUR_OPENING = `{\n  "generator": "${GENERATOR}",`;
/** Under a flood of steps, each of the others is rewriting the file too. */
const MAX_REWRITES = 8;

/** Keeps a handoff file that is not ours: as a session if the original tool wrote it, else as a corrupt copy, and says so. */
export async function adoptHandoff(journal: Journal): Promise<string | undefined> {
  const read = readText(journal.directory + sep + HANDOFF, MAX_HANDOFF_BYTES);
  const isOursOrAbsent = read.ok
    ? read.content.startsWith(OUR_OPENING) && read.content.endsWith("\n}\n")
    : read.problem === "missing";
  return isOursOrAbsent ? undefined : (await import("./import-handoff.js")).importHandoff(journal);
}

/** Replaces the handoff file with a view of this session, whose log has just reached `logSize`. */
export async function refreshHandoff(journal: Journal, key: string, logSize: number): Promise<void> {
  await adoptHandoff(journal);
  const options = { mode: 0o600, replaceLink: true, flush: false, tries: journal.config.journal.atomicityRetries };
  // A slow writer may replace a newer view with its own, so each checks afterwards that the log has not grown.
  for (let rewrites = 0, size = logSize; rewrites < MAX_REWRITES; rewrites++) {
    const session = readSession(journal, key);
    if (!session || session.turn === "none") return;
    writeFileAtomic(journal.directory + sep + HANDOFF, `${JSON.stringify(toHandoff(session), null, 2)}\n`, options);
    const sizeNow = statOrUndefined(logPath(journal, key))?.size ?? size;
    if (sizeNow === size) return;
    size = sizeNow;
  }
}
