import { existsSync } from "node:fs";
import { containedPath, PitheadError, relativeInside } from "@pithead/workspace-fs";
import type { FileChange } from "@pithead/worktrees";

/** A line break would end a comment that holds `{files}`, and let the rest of the name run. */
export const isPlainName = (path: string): boolean => !/\p{Cc}/u.test(path);

/** The paths from the root, once each is known to exist inside it. */
export function checkPaths(root: string, paths: readonly string[]): string[] {
  const checked = paths.map((path) => {
    const real = isPlainName(path) ? containedPath(root, path) : undefined;
    if (real && existsSync(real)) return (relativeInside(root, path) ?? relativeInside(root, real)) || ".";
    const problem = real ? "does not exist in" : "is not a path inside";
    throw new PitheadError("LAB_BAD_PATH", `${JSON.stringify(path)} ${problem} ${root}. Name files of that checkout.`);
  });
  return [...new Set(checked)];
}

export function survivors(changes: readonly FileChange[]): string[] {
  return changes.filter(({ path, status }) => status !== "deleted" && isPlainName(path)).map(({ path }) => path);
}
