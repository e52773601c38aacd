import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { type Checkout, readFurnishing } from "@pithead/worktrees";
import {
  BUILD_FOLDER,
  CACHE_FOLDER,
  ignoredEntries,
  isDependencyFolder,
  SOURCE_FILE,
} from "@pithead/worktrees/internal";

const MAX_MISSING = 10;
const NOT_FOUND =
  /(?:Cannot find (?:module|package)|No module named|cannot import name|no such file(?: or directory)?|Failed to (?:resolve (?:import|entry for package)|load url)|Could not resolve|cannot load such file)[^'"\n/.]{0,20}['"]?([^'"\s]+)/gi;

/** As Unix tools and Go put it: the path first. */
const PATH_FIRST = /(?<=^|[\s'"])([^\s'":]+)'?: no such file or directory/gi;

/** Whether an error that names `wanted`, as a path or a module, may be about this ignored entry. */
function isAbout(entry: string, wanted: string): boolean {
  const [name, parent] = [posix.basename(entry), posix.basename(posix.dirname(entry))];
  const parts = wanted.split(/[\\/]/);
  const words = parts.length > 1 ? parts : [wanted, ...wanted.split(".")];
  const last = words.at(-1) ?? "";
  const stem = (text: string): string => text.replace(SOURCE_FILE, "");
  if (!entry.endsWith("/")) return words.includes(name) || (SOURCE_FILE.test(name) && stem(last) === stem(name));
  // The word before it, where there is one, tells one package's `dist` from another's.
  const before = words[words.lastIndexOf(name) - 1] ?? ".";
  if (words.includes(name)) return parent === "." || before === parent || before.startsWith(".") || words.length < 4;
  return BUILD_FOLDER.test(name) && last === parent;
}

/** The ignored files that a failed run in a worktree asked for, and that only a checkout which it came from has. */
export async function missingIgnored(bench: Checkout, output: string): Promise<string[]> {
  const wanted = [
    ...new Set([...output.matchAll(NOT_FOUND), ...output.matchAll(PATH_FIRST)].map(([, path = ""]) => path)),
  ];
  const sources = wanted.length > 0 ? (readFurnishing(bench.root)?.sources ?? []) : [];
  const missing = new Set<string>();
  for (const root of sources.filter(existsSync)) {
    for (const entry of await ignoredEntries({ ...bench, root })) {
      const isTools =
        entry.endsWith("/") && (CACHE_FOLDER.test(posix.basename(entry)) || isDependencyFolder(root, entry));
      if (!isTools && wanted.some((one) => isAbout(entry, one)) && !existsSync(join(bench.root, entry)))
        missing.add(entry);
    }
  }
  return [...missing].slice(0, MAX_MISSING);
}

/** The cause, and what mends it. */
export function describeMissing(missing: readonly string[]): string {
  const areBuilt = missing.every((entry) => entry.endsWith("/") && BUILD_FOLDER.test(posix.basename(entry)));
  const mend = areBuilt
    ? "If a build makes it, the owner can set `operator lab config build 'COMMAND'`"
    : "If the checkout has it, the owner can bring it with `operator project set copy`";
  return `The tests need ${missing.join(", ")}, which git ignores, so a fresh copy lacks it. ${mend}; if the change made it, it must not be ignored.`;
}
