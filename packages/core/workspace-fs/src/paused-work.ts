import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomic } from "./atomic-write.js";
import { type Env, pitheadDirectory, realPath } from "./paths.js";
import { readRecords } from "./record-log.js";
import { shortHash } from "./text.js";

/** Unfinished work that one tool leaves for another to mention, without either importing the other. */
export interface PausedWork {
  /** The name shown to people, such as `CoalFace`. */
  tool: string;
  id: string;
  summary: string;
  resumeCommand: string;
}

const MARKER_VERSION = 1;

// Markers live in the home, where a cloned repository cannot plant one.
const markerDirectory = (env: Env): string => join(pitheadDirectory(env), "paused");
const projectPrefix = (root: string): string => `${shortHash(realPath(root))}-`;

function markerPath(root: string, tool: string, id: string, env: Env): string {
  return join(markerDirectory(env), `${projectPrefix(root)}${shortHash(`${tool}/${id}`)}.json`);
}

export function markPausedWork(root: string, work: PausedWork, env: Env = process.env): void {
  mkdirSync(markerDirectory(env), { recursive: true, mode: 0o700 });
  const marker = `${JSON.stringify({ v: MARKER_VERSION, ...work })}\n`;
  writeFileAtomic(markerPath(root, work.tool, work.id, env), marker, { mode: 0o600, flush: false });
}

export function clearPausedWork(root: string, tool: string, id: string, env: Env = process.env): void {
  rmSync(markerPath(root, tool, id, env), { force: true });
}

function parseMarker(record: unknown): PausedWork[] {
  const { v, tool, id, summary, resumeCommand } = Object(record);
  const whole = v === MARKER_VERSION && [tool, id, summary, resumeCommand].every((field) => typeof field === "string");
  return whole ? [{ tool, id, summary, resumeCommand }] : [];
}

export function listPausedWork(root: string, env: Env = process.env): PausedWork[] {
  const directory = markerDirectory(env);
  if (!existsSync(directory)) return [];
  const prefix = projectPrefix(root);
  return readdirSync(directory)
    .filter((name) => name.startsWith(prefix) && name.endsWith(".json"))
    .flatMap((name) => readRecords(join(directory, name)).records.flatMap(parseMarker));
}
