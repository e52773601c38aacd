import { cutText, type Env, maskSecrets } from "@pithead/workspace-fs";
import { diffTrees, type FileChange, git } from "@pithead/worktrees";
import { lastCommit } from "../records/state.js";
import { loadState } from "../store/event-log.js";
import type { TicketRef } from "../store/paths.js";
import { openProject } from "../store/projects.js";
import { repositoryOf } from "./repository.js";

const MAX_PATCH = 2_000_000;

export interface TicketDiff {
  files: FileChange[];
  /** Secrets are masked, so it is for reading and not for applying. */
  patch: string;
  truncated: boolean;
}

/** All that a ticket has changed: its commits, and the open chain's last checkpoint. */
export async function ticketDiff(ticket: TicketRef, env?: Env): Promise<TicketDiff> {
  const state = loadState(ticket);
  if (!state.workspace) return { files: [], patch: "", truncated: false };
  const repository = repositoryOf(openProject(ticket), env);
  const { base } = state.workspace;
  const end = state.tree ?? lastCommit(state) ?? base;
  const patch = maskSecrets(await git(repository, ["-c", "core.quotePath=false", "diff-tree", "-r", "-p", base, end]));
  return {
    files: await diffTrees(repository, base, end),
    patch: cutText(patch, MAX_PATCH),
    truncated: patch.length > MAX_PATCH,
  };
}
