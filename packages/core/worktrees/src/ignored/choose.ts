import { isAbsolute, join, posix } from "node:path";
import { readText, relativeInside } from "@pithead/workspace-fs";
import { isSecretPath } from "@pithead/workspace-fs/internal/secret-files";
import { type Checkout, gitList, tryGit } from "../git/run.js";
import { filesIn, isDependencyFolder } from "./entries.js";
import { looksSecret, neededEntries } from "./needed.js";

export const INCLUDE_FILE = ".worktreeinclude";

export interface Choice {
  /** Every file to copy. */
  files: string[];
  /** The same for people, with a folder as one entry, and without hooks. */
  brought: string[];
  /** Needed or listed, but left behind because they look secret and nothing names them. */
  withheld: string[];
}

/** Husky keeps its hooks in an ignored folder and names it by a relative path, so a new worktree has none. */
async function relativeHooksFolder(source: Checkout): Promise<string[]> {
  const folder = (await tryGit(source, ["config", "--type=path", "core.hooksPath"], { hooks: true })).stdout.trim();
  return folder && !isAbsolute(folder) && relativeInside(source.root, folder) ? [folder] : [];
}

async function matching(origin: Checkout, patterns: readonly string[]): Promise<string[]> {
  if (patterns.length === 0) return [];
  return gitList(origin, ["ls-files", "-z", "--others", "--", ...patterns.map((pattern) => `:(glob)${pattern}`)]);
}

/** The entry that is this file, or holds it. */
function entryOf(entries: ReadonlySet<string>, file: string): string | undefined {
  for (let path = posix.dirname(file); path !== "."; path = posix.dirname(path)) {
    if (entries.has(`${path}/`)) return `${path}/`;
  }
  return entries.has(file) ? file : undefined;
}

/** Whether a line says more of the file's name than `*` or the folder that it is in. */
function isNamedBy(line: string, file: string): boolean {
  const last = posix.basename(line.trim());
  const pattern = last.replace(/[\\^$.+?()[\]{}|]/g, "\\$&").replace(/\*+/g, ".*");
  return /\w/.test(last) && new RegExp(`^${pattern}$`).test(posix.basename(file));
}

/** The file has the syntax of `.gitignore`, and counts only for files that git ignores. */
async function included(
  origin: Checkout,
  ignored: ReadonlySet<string>,
  skipped: readonly string[],
): Promise<Omit<Choice, "brought">> {
  const read = readText(join(origin.root, INCLUDE_FILE), 1024 * 1024);
  if (!read.ok) return { files: [], withheld: [] };
  const listing = ["ls-files", "-z", "--others", "--ignored", `--exclude-from=${INCLUDE_FILE}`, "--", "."];
  const listed = await gitList(origin, [...listing, ...skipped.map((folder) => `:(exclude,literal)${folder}`)]);
  const lines = read.content.split("\n");
  const mayCome = (file: string): boolean => !isSecretPath(file) || lines.some((line) => isNamedBy(line, file));
  const found = listed.filter((file) => entryOf(ignored, file));
  return { files: found.filter(mayCome), withheld: found.filter((file) => !mayCome(file)) };
}

/** Which of the files that git does not hold go from the user's checkout, with these ignored entries, to a worktree. */
export async function chooseFiles(
  origin: Checkout,
  worktree: Checkout,
  entries: readonly string[],
  copy: readonly string[],
): Promise<Choice> {
  const dependencies = new Set(entries.filter((entry) => isDependencyFolder(origin.root, entry)));
  const ignored = new Set(entries.filter((entry) => !dependencies.has(entry)));
  const [named, hooks, listed, needed] = await Promise.all([
    matching(origin, copy),
    relativeHooksFolder(origin).then((folders) => matching(origin, folders)),
    included(origin, ignored, [...dependencies]),
    neededEntries(origin, worktree, [...ignored]),
  ]);
  const secret = new Set(needed.filter((entry) => looksSecret(origin.root, entry)));
  const loaded = await filesIn(
    origin,
    needed.filter((entry) => !secret.has(entry)),
  );
  const shown = new Set([...named, ...listed.files, ...loaded.filter((file) => !isSecretPath(file))]);
  const brought = new Set([...shown].map((file) => entryOf(ignored, file) ?? file));
  const withheld = new Set([...secret, ...listed.withheld, ...loaded.filter(isSecretPath)]);
  return {
    files: [...new Set([...shown, ...hooks])],
    brought: [...brought].sort(),
    withheld: [...withheld].filter((entry) => !shown.has(entry) && !brought.has(entry)).sort(),
  };
}
