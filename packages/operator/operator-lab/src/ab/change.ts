import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { statOrUndefined } from "@pithead/workspace-fs";
import { type Checkout, type FileChange, tryGit } from "@pithead/worktrees";
import type { Runner } from "../runners/runner.js";
import { sourceOf } from "../runners/runner.js";
import { isTestOrSupportFile } from "../test-files.js";

/** A change, parted into its tests and its code. */
export interface PartedChange {
  /** Tests, and what they lean on. */
  tests: FileChange[];
  code: FileChange[];
  /** Changed files of `code` that may hold tests too. */
  mixed: string[];
}

export function partChange(
  runner: Runner | undefined,
  changes: readonly FileChange[],
  named: readonly string[],
): PartedChange {
  const mayMix = (path: string): boolean => runner?.transplant !== undefined && runner.language.test(path);
  const isNamed = new Set(named);
  const isTest = ({ path }: FileChange): boolean =>
    isTestOrSupportFile(path) || (mayMix(path) ? /(?:^|\/)tests?\.\w+$/.test(path) : isNamed.has(path));
  const code = changes.filter((change) => !isTest(change));
  const mixed = code.filter(({ path, status }) => status === "modified" && mayMix(path)).map(({ path }) => path);
  return { tests: changes.filter(isTest), code, mixed };
}

export async function textAtCommit(checkout: Checkout, commit: string, path: string): Promise<string> {
  return (await tryGit(checkout, ["cat-file", "blob", `${commit}:${path}`])).stdout;
}

/** Gives files of a copy the inline tests that they have in `from`, a tree or a commit. Their code stays. */
export async function transplantTests(
  copy: Checkout,
  runner: Runner | undefined,
  from: string,
  paths: readonly string[],
): Promise<void> {
  for (const path of paths) {
    const file = join(copy.root, path);
    if (!runner?.transplant || !statOrUndefined(file)?.isFile()) continue;
    const text = runner.transplant(sourceOf(copy.root, path), await textAtCommit(copy, from, path));
    // It may be a link to a file of the user's.
    rmSync(file);
    writeFileSync(file, text);
  }
}
