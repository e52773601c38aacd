import { dirname, join, resolve } from "node:path";
import { journalAt, notedProjects } from "@pithead/hearth-journal/internal";
import { type Env, gitDirectories, readFolder, readText } from "@pithead/workspace-fs";
import { listStored, type Reading, type SessionSummary } from "./overview.js";

export interface UnfinishedWork extends SessionSummary {
  /** The checkout in which it last worked. */
  project: string;
}

/** A checkout, and the others of its repository. */
function withWorktrees(root: string): string[] {
  const { common } = gitDirectories(root);
  const linked = (readFolder(join(common, "worktrees")) ?? []).flatMap(({ name }) => {
    const folder = join(common, "worktrees", name);
    const read = readText(join(folder, "gitdir"), 4096);
    return read.ok ? [dirname(resolve(folder, read.content.trim()))] : [];
  });
  return [root, dirname(common), ...linked];
}

/** The work that is on offer or under way in every project that has been journalled, and in `root`. The latest first. */
export function listUnfinished({ env, root, ...reading }: Reading & { env: Env; root?: string }): UnfinishedWork[] {
  const roots = new Set([...(root ? [root] : []), ...notedProjects(env)].flatMap(withWorktrees));
  const found = [...roots].flatMap((known) => {
    const journal = journalAt(known, env);
    return (journal ? listStored(journal, reading) : [])
      .filter(({ session, summary }) => summary.offered && session.origin !== "foreign" && !session.keptIn)
      .map(({ session, summary }) => ({ ...summary, project: session.folder ?? known }));
  });
  return found.sort((a, b) => Date.parse(b.lastActive) - Date.parse(a.lastActive));
}
