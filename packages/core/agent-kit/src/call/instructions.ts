import { join } from "node:path";
import { containedPath, readText } from "@pithead/workspace-fs";

const MAX_TEXT_BYTES = 1_000_000;

/** A file that the repository really holds: a clone's link to a secret must not be read out to the model. */
export function repositoryFile(root: string, name: string): string | undefined {
  return containedPath(root, name) && join(root, name);
}

export function readInstructions(path: string | undefined): string | undefined {
  const read = path === undefined ? undefined : readText(path, MAX_TEXT_BYTES);
  return read?.ok ? `# Instructions from ${path}\n\n${read.content}` : undefined;
}

/** The first of these files that the repository holds, as a part of a system prompt. */
export function repositoryInstructions(root: string, names: readonly string[]): string | undefined {
  return names.map((name) => readInstructions(repositoryFile(root, name))).find(Boolean);
}
