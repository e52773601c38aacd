import { isUtf8 } from "node:buffer";
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { readBytes, realPath } from "@pithead/workspace-fs";
import { MAX_SETTINGS_BYTES } from "../settings/read.js";

/** One file to write, or without `content` to remove. */
export interface Change {
  path: string;
  content?: Buffer;
  /** What the plan found there. If the file holds something else by the time it is applied, it is left alone. */
  before?: Buffer;
  mode?: number;
}

const MAX_FILE_BYTES = 256 * 1024 * 1024;

export const sameBytes = (a: Buffer | undefined, b: Buffer | undefined): boolean => (a && b ? a.equals(b) : a === b);

/** `undefined` when there is no such file. Throws the reason when it cannot be read. */
export function readFile(path: string, maxBytes: number = MAX_FILE_BYTES): Buffer | undefined {
  const read = readBytes(path, maxBytes);
  if (read.ok) return read.content;
  if (read.problem === "missing") return undefined;
  throw new Error(read.problem);
}

/** Every file under a folder, as paths from it. */
export function listFiles(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? listFiles(join(folder, entry.name)).map((name) => join(entry.name, name)) : [entry.name],
  );
}

export function missingFolders(file: string): string[] {
  const folder = dirname(file);
  return existsSync(folder) ? [] : [folder, ...missingFolders(folder)];
}

/** The disk as it would be after the changes so far. It reads, and never writes. */
export class Draft {
  readonly #changes = new Map<string, Change>();

  readText(path: string): string | undefined {
    const change = this.#changes.get(realPath(path));
    const content = change ? change.content : readFile(path, MAX_SETTINGS_BYTES);
    if (content && !isUtf8(content)) throw new Error("not UTF-8");
    return content?.toString();
  }

  /** `undefined` removes the file. */
  write(path: string, content: string | Buffer | undefined, mode?: number): void {
    const real = realPath(path);
    const bytes = typeof content === "string" ? Buffer.from(content) : content;
    this.#changes.set(real, { path: real, content: bytes, before: readFile(real), mode });
  }

  /** Copies a folder's files, and removes those of `previous` that it no longer has. Returns their names. */
  copyFolder(from: string, to: string, previous: readonly string[]): string[] {
    const names = listFiles(from);
    for (const name of names) this.write(join(to, name), readFile(join(from, name)), statSync(join(from, name)).mode);
    for (const name of previous) if (!names.includes(name)) this.write(join(to, name), undefined);
    return names;
  }

  /** Writes come first, so that a hook which is running never finds its file gone. */
  changes(): Change[] {
    const real = [...this.#changes.values()].filter(({ content, before }) => !sameBytes(content, before));
    return [...real.filter(({ content }) => content), ...real.filter(({ content }) => !content)];
  }
}
