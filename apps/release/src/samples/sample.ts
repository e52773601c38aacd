import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryPath, type Scratch, writeTree } from "@pithead/test-kit";
import { shortHash } from "@pithead/workspace-fs";
import { filesUnder } from "../interface/listing.js";

export const SAMPLES = repositoryPath("interface", "samples");

/** A home and a project as one version of the tools left them. */
export interface Sample {
  /** By path. A text is held as its lines; anything else as base64. */
  files: Record<string, string[] | string>;
  /** What each of these command lines printed, with `--json`. */
  reports: Record<string, unknown>;
}

/** What differs between machines, each with the word that stands for it in a sample. */
function localWords({ root, project }: Scratch): [local: string, word: string][] {
  return [
    [root, "{{root}}"],
    [shortHash(project), "{{project hash}}"],
    [repositoryPath(), "{{checkout}}"],
    [process.execPath, "{{node}}"],
  ];
}

export function portable(text: string, scratch: Scratch): string {
  return localWords(scratch).reduce((done, [local, word]) => done.replaceAll(local, word), text);
}

function local(text: string, scratch: Scratch): string {
  return localWords(scratch).reduce((done, [value, word]) => done.replaceAll(word, () => value), text);
}

export function captureFiles(scratch: Scratch, wanted: (path: string) => boolean): Sample["files"] {
  const entries = filesUnder(scratch.root)
    .filter(wanted)
    .map((path) => {
      const bytes = readFileSync(join(scratch.root, path));
      const content = isUtf8(bytes) ? portable(bytes.toString(), scratch).split("\n") : bytes.toString("base64");
      return [portable(path, scratch), content];
    });
  return Object.fromEntries(entries);
}

export function restoreFiles({ files }: Sample, scratch: Scratch): void {
  for (const [path, content] of Object.entries(files)) {
    const restored = Array.isArray(content) ? local(content.join("\n"), scratch) : Buffer.from(content, "base64");
    writeTree(scratch.root, { [local(path, scratch)]: restored });
  }
}

/** The built command for a line such as `coalface receipt`. */
export function builtCommand(line: string, ...more: string[]): [string, ...string[]] {
  const [tool = "", ...args] = line.split(" ");
  return [process.execPath, repositoryPath("apps", tool, "dist", "main.js"), ...args, ...more];
}
