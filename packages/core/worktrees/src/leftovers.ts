import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { checkLiveness, type ProcessIdentity, processIdentity, writeFileAtomic } from "@pithead/workspace-fs";
import { endProcessTree, type ProcessTree } from "@pithead/workspace-fs/process";
import { type Checkout, tryGit } from "./git/run.js";
import { readStateFile } from "./state-file.js";

/** What would stay behind if its owner were killed now. */
interface Leftover {
  tree?: ProcessTree;
  folder?: string;
  worktree?: string;
}

const leftoverFolder = (stateDirectory: string): string => join(stateDirectory, "running");

/** Returns the function to call once the thing is gone. */
export function trackLeftover(stateDirectory: string | undefined, leftover: Leftover): () => void {
  if (!stateDirectory) return () => undefined;
  const path = join(leftoverFolder(stateDirectory), `${crypto.randomUUID()}.json`);
  mkdirSync(leftoverFolder(stateDirectory), { recursive: true, mode: 0o700 });
  writeFileAtomic(path, JSON.stringify({ version: 1, owner: processIdentity(process.pid), ...leftover }), {
    flush: false,
  });
  return () => rmSync(path, { force: true });
}

/** Ends the commands and removes the copies of runs that died. Returns how many there were. */
export async function clearLeftovers(checkout: Checkout & { stateDirectory: string }): Promise<number> {
  const directory = leftoverFolder(checkout.stateDirectory);
  const orphans = (existsSync(directory) ? readdirSync(directory) : []).flatMap((name) => {
    const path = join(directory, name);
    const stored = readStateFile<Leftover & { owner: ProcessIdentity }>(path);
    return stored && checkLiveness(stored.owner) === "gone" ? [{ ...stored, path }] : [];
  });
  for (const { tree } of orphans) if (tree) await endProcessTree(tree);
  for (const { folder, worktree, path } of orphans) {
    if (folder) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    if (worktree) await tryGit(checkout, ["worktree", "remove", "--force", "--force", worktree]);
    rmSync(path, { force: true });
  }
  return orphans.length;
}
