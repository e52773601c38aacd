import { closeSync, constants, existsSync, openSync, readdirSync, readSync } from "node:fs";
import { join } from "node:path";
import { parseRecords } from "@pithead/workspace-fs";
import { compareText } from "../collections.js";
import { type Project, STATE_FOLDER, statePath } from "../project.js";

export const LOG_NAME = "log.jsonl";
const RUN_ID = /^\w[\w-]*$/;
const FIRST_RECORD_BYTES = 512;

interface Listed {
  id: string;
  install?: unknown;
  /** Its place among the project's runs. 0 for one from before they were numbered. */
  sequence: number;
}

function firstRecord(path: string): Record<string, unknown> {
  const start = Buffer.alloc(FIRST_RECORD_BYTES);
  try {
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      readSync(descriptor, start);
    } finally {
      closeSync(descriptor);
    }
  } catch {
    // Loading the run says what is wrong with it.
  }
  return Object(parseRecords(start.toString().split("\n")[0] ?? "").records[0]);
}

/** An id holds the time, but a clock may have been wrong, so the order comes from the logs. */
function listRuns(project: Project): Listed[] {
  if (!existsSync(join(project.root, STATE_FOLDER, "runs"))) return [];
  const folder = statePath(project, "runs");
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && RUN_ID.test(entry.name))
    .map(({ name: id }): Listed => {
      const { install, sequence } = firstRecord(join(folder, id, LOG_NAME));
      return { id, install, sequence: Number.isSafeInteger(sequence) ? Number(sequence) : 0 };
    })
    .sort((a, b) => b.sequence - a.sequence || compareText(b.id, a.id));
}

/** Every run folder's name, newest first. */
export function runIds(project: Project): string[] {
  return listRuns(project).map(({ id }) => id);
}

export function nextSequence(project: Project, install: string): number {
  return (listRuns(project).find((run) => run.install === install)?.sequence ?? 0) + 1;
}
