import { existsSync } from "node:fs";
import { type Env, isPitheadError } from "@pithead/workspace-fs";
import { type Checkout, tryGit } from "@pithead/worktrees";
import { isMerged } from "../git/merged.js";
import { branchCommit } from "../git/repository.js";
import type { ProjectSettings } from "../records/project.js";
import type { DamagedTicket, TicketSummary } from "../views/ticket.js";

/** How a ready ticket stands to trunk. */
export type Standing = { state: "merged" | "clean" } | { state: "conflicts"; files: string[] };

/** The end of a ticket's work: its branch or, once that is deleted, its last commit. */
export async function ticketHead(repository: Checkout, { branch, chains }: TicketSummary): Promise<string | undefined> {
  const last = chains.findLast(({ commit }) => commit)?.commit?.hash;
  return last && branch && ((await branchCommit(repository, branch)) ?? last);
}

/** Touches no checkout. `undefined` where git cannot tell, as before version 2.38. */
export async function conflictsWith(repository: Checkout, trunk: string, head: string): Promise<string[] | undefined> {
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", trunk, head];
  const { exitCode, stdout } = await tryGit(repository, args);
  const [tree, ...files] = stdout.split("\0").filter(Boolean);
  return tree && (exitCode === 0 || exitCode === 1) ? files : undefined;
}

/** `undefined` for a ticket that is not ready or has no commit, and where git cannot tell. */
async function readStanding(
  settings: ProjectSettings,
  ticket: TicketSummary,
  env?: Env,
): Promise<Standing | undefined> {
  if (ticket.status !== "ready" || !ticket.base || !existsSync(settings.repo)) return undefined;
  try {
    const repository = { root: settings.repo, env };
    const trunk = `refs/heads/${settings.trunk}`;
    const head = await ticketHead(repository, ticket);
    if (!head) return undefined;
    if (await isMerged(repository, trunk, ticket.base, head)) return { state: "merged" };
    const files = await conflictsWith(repository, trunk, head);
    return files && (files.length > 0 ? { state: "conflicts", files } : { state: "clean" });
  } catch (error) {
    // The repository has lost the ticket's commits.
    if (isPitheadError(error)) return undefined;
    throw error;
  }
}

/** The same tickets, each ready one with how it stands to trunk. */
export async function withStandings<Listed extends TicketSummary | DamagedTicket>(
  settings: ProjectSettings | undefined,
  tickets: readonly Listed[],
  env?: Env,
): Promise<(Listed & { standing?: Standing })[]> {
  const listed: (Listed & { standing?: Standing })[] = [];
  for (const ticket of tickets) {
    const standing =
      settings && ticket.status === "ready" && (await readStanding(settings, ticket as TicketSummary, env));
    listed.push(standing ? Object.assign({ standing }, ticket) : ticket);
  }
  return listed;
}
