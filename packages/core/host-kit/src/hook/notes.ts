import { mkdirSync, readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { appendRecords, type Env, errorCode, pitheadDirectory } from "@pithead/workspace-fs";

/** Names one small log under `~/.pithead/notes`, through which hook processes agree without a lock. */
export interface Notebook {
  name: string;
  env: Env;
}

export interface Note {
  value: string;
  /** Epoch milliseconds. */
  at: number;
}

/** The log and its one predecessor hold this much each: several hundred notes. */
const LOG_BYTES = 32 * 1024;

const pathOf = ({ name, env }: Notebook): string => join(pitheadDirectory(env), "notes", `${name}.jsonl`);

function readLog(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** Never throws: without notes a step may be recorded twice, which is better than not at all. */
export function addNote(book: Notebook, key: string, value: string): void {
  const path = pathOf(book);
  const append = (): void => {
    if (appendRecords(path, [{ key, value, at: Date.now(), v: 1 }]) > LOG_BYTES) renameSync(path, `${path}.old`);
  };
  try {
    append();
  } catch (error) {
    if (errorCode(error) !== "ENOENT") return;
    try {
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      append();
    } catch {
      // A read-only home.
    }
  }
}

/** The notes under a key, oldest first. Only their lines are parsed. */
export function readNotes(book: Notebook, key: string): Note[] {
  const path = pathOf(book);
  // The newer log first: if it is moved aside between the two reads, its notes are seen twice and not missed.
  const newer = readLog(path);
  const lines = (readLog(`${path}.old`) + newer).split(`{"key":${JSON.stringify(key)},`).slice(1);
  return lines.flatMap((rest) => {
    try {
      return [JSON.parse(`{${rest.slice(0, rest.indexOf("\n"))}`)];
    } catch {
      return [];
    }
  });
}
