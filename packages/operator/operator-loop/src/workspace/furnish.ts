import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeFurnishing, type LabOptions, prepareWorktree } from "@pithead/operator-lab";
import { readText, shortHash } from "@pithead/workspace-fs";
import { diffTrees, hashTree, restorePaths } from "@pithead/worktrees";
import { INCLUDE_FILE } from "@pithead/worktrees/internal";
import { tell, type Work } from "../run/work.js";
import { readNote } from "../store/files.js";
import { type TicketRef, ticketPath } from "../store/paths.js";

/** Holds a hash of the settings that the worktree was last furnished under. */
const stampPath = (ticket: TicketRef): string => ticketPath(ticket, "furnished");

function stampOf({ project }: Work, { config, copy }: LabOptions): string {
  const included = readText(join(project.settings.repo, INCLUDE_FILE), 1024 * 1024);
  return shortHash(JSON.stringify([copy, config.setup, config.build !== undefined, included.ok && included.content]));
}

export const isFurnished = (work: Work, lab: LabOptions): boolean =>
  readNote(stampPath(work.ticket)) === stampOf(work, lab);

export function furnishAgainLater(ticket: TicketRef): void {
  rmSync(stampPath(ticket), { force: true });
}

/** Brings what git does not hold, and runs `setup`. The files that git sees are `tree` before, and are so again after. */
export async function furnish(work: Work, lab: LabOptions, tree: string): Promise<void> {
  furnishAgainLater(work.ticket);
  try {
    const furnishing = await prepareWorktree({ ...lab, source: work.project.settings.repo });
    for (const text of describeFurnishing(furnishing)) tell(work, { kind: "note", text });
  } finally {
    // An install often rewrites the lock file, which is no part of the ticket's work.
    const worktree = { ...lab, signal: undefined };
    const changes = lab.config.setup ? await diffTrees(worktree, tree, await hashTree(worktree)) : [];
    await restorePaths(
      worktree,
      tree,
      changes.map(({ path }) => path),
    );
  }
  writeFileSync(stampPath(work.ticket), stampOf(work, lab));
}
