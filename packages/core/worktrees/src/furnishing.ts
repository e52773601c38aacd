import { join } from "node:path";
import { gitDirectories, readText, writeFileAtomic } from "@pithead/workspace-fs";

/** What `prepareWorktree` brought into a worktree. It is kept in the worktree's own git folder, and goes with it. */
export interface Furnishing {
  version: 1;
  /** The checkouts that it was furnished from, nearest first. */
  sources: string[];
  /** Dependency folders made of links or copied, from the root. */
  linked: string[];
  /** The real folders that those links lead into. A fence should let them be read. */
  readable: string[];
  /** From a version that recorded only those copies which the worktree's ignore rules missed. */
  unignoredCopies: string[];
  /** Every copied file. None is part of a tree, whatever becomes of the ignore rules. */
  copies?: string[];
  /** The ignored files and folders that came, for people. */
  brought?: string[];
  /** Those that would have come, but look secret and are not named. */
  withheld?: string[];
  /** Folders that hold Python packages, from the root. */
  pythonPath: string[];
}

const recordPath = (root: string): string => join(gitDirectories(root).own, "pithead-furnishing.json");

export function readFurnishing(root: string): Furnishing | undefined {
  const read = readText(recordPath(root), 256 * 1024 * 1024);
  return read.ok ? JSON.parse(read.content) : undefined;
}

export function writeFurnishing(root: string, furnishing: Furnishing): void {
  writeFileAtomic(recordPath(root), JSON.stringify(furnishing));
}
