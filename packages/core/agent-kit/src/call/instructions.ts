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

/** Those of these files that the repository holds, each text once, as a part of a system prompt. */
export function repositoryInstructions(root: string, names: readonly string[]): string | undefined {
  const found = names.flatMap((name) => readInstructions(repositoryFile(root, name)) ?? []);
  const bodies = found.map((text) => text.slice(text.indexOf("\n")));
  return found.filter((_, index) => bodies.indexOf(bodies[index] ?? "") === index).join("\n\n") || undefined;
}
