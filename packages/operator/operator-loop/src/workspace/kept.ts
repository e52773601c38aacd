import { cpSync, lstatSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { makeFolder } from "../store/files.js";
import { type TicketRef, workPath } from "../store/paths.js";

/** Moves things out of a worktree, into a folder that outlives it. Nothing there is overwritten. */
export function keepAside(ticket: TicketRef, root: string, paths: readonly string[]): void {
  for (const path of paths) {
    const wanted = join(workPath(ticket, "kept"), path);
    const target = lstatSync(wanted, { throwIfNoEntry: false }) ? `${wanted}~${Date.now()}` : wanted;
    makeFolder(dirname(target));
    cpSync(join(root, path), target, { recursive: true, verbatimSymlinks: true });
    rmSync(join(root, path), { recursive: true, force: true });
  }
}
