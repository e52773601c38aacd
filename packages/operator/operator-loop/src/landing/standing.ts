import { existsSync } from "node:fs";
import { type Env, isPitheadError } from "@pithead/workspace-fs";
import { type Checkout, tryGit } from "@pithead/worktrees";
import { isMerged } from "../git/merged.js";
import { askGit } from "../git/repository.js";
import type { ProjectSettings } from "../records/project.js";
import { readCache, writeCache } from "../store/cache-file.js";
import { type ProjectRef, projectPath } from "../store/paths.js";
import type { DamagedTicket, TicketSummary } from "../views/ticket.js";

/** How a ready ticket stands to trunk. */
export type Standing = { state: "merged" | "clean" } | { state: "conflicts"; files: string[] };

/** Standings against one commit of trunk, by `BASE..HEAD`. `null` is where git could not tell. */
interface Remembered {
  trunk: string;
  standings: Record<string, Standing | null>;
}

const CACHE_VERSION = 1;

async function branchCommits(repository: Checkout): Promise<Map<string, string>> {
  const listing = await askGit(repository, "for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/heads");
  return new Map(listing?.split("\n").map((line) => line.split(" ") as [string, string]));
}

/** The end of a ticket's work: its branch or, once that is deleted, its last commit. */
function headAmong(branches: ReadonlyMap<string, string>, { branch, chains }: TicketSummary): string | undefined {
  const last = chains.findLast(({ commit }) => commit)?.commit?.hash;
  return last && branch && (branches.get(branch) ?? last);
}

export async function ticketHead(repository: Checkout, ticket: TicketSummary): Promise<string | undefined> {
  return headAmong(await branchCommits(repository), ticket);
}

/** Touches no checkout. `undefined` where git cannot tell, as before version 2.38. */
export async function conflictsWith(repository: Checkout, trunk: string, head: string): Promise<string[] | undefined> {
  const args = ["merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", trunk, head];
  const { exitCode, stdout } = await tryGit(repository, args);
  const [tree, ...files] = stdout.split("\0").filter(Boolean);
  return tree && (exitCode === 0 || exitCode === 1) ? files : undefined;
}

async function readStanding(repository: Checkout, trunk: string, base: string, head: string): Promise<Standing | null> {
  try {
    if (await isMerged(repository, trunk, base, head)) return { state: "merged" };
    const files = await conflictsWith(repository, trunk, head);
    if (!files) return null;
    return files.length > 0 ? { state: "conflicts", files } : { state: "clean" };
  } catch (error) {
    // The repository has lost the ticket's commits.
    if (isPitheadError(error)) return null;
    throw error;
  }
}

/** What is merged stays merged while trunk only moves forward. */
async function stillTrue(repository: Checkout, trunk: string, known?: Remembered): Promise<Remembered["standings"]> {
  if (!known || known.trunk === trunk) return known?.standings ?? {};
  if ((await askGit(repository, "merge-base", "--is-ancestor", known.trunk, trunk)) === undefined) return {};
  return Object.fromEntries(Object.entries(known.standings).filter(([, standing]) => standing?.state === "merged"));
}

/** The same tickets, each ready one with how it stands to trunk. Git is asked only about commits that have changed. */
export async function withStandings<Listed extends TicketSummary | DamagedTicket>(
  project: ProjectRef & { settings?: ProjectSettings },
  tickets: readonly Listed[],
  env?: Env,
): Promise<(Listed & { standing?: Standing })[]> {
  const { settings } = project;
  if (!settings || !tickets.some(({ status }) => status === "ready") || !existsSync(settings.repo)) return [...tickets];
  const repository = { root: settings.repo, env };
  const branches = await branchCommits(repository);
  const trunk = branches.get(settings.trunk);
  if (!trunk) return [...tickets];
  const path = projectPath(project, "standings.cache");
  const known = readCache<Remembered>(path, CACHE_VERSION);
  const standings = await stillTrue(repository, trunk, known);
  let hasChanged = known?.trunk !== trunk;
  const listed: (Listed & { standing?: Standing })[] = [];
  for (const ticket of tickets) {
    const { base } = ticket as TicketSummary;
    const head = ticket.status === "ready" && headAmong(branches, ticket as TicketSummary);
    const range = `${base}..${head}`;
    if (base && head && standings[range] === undefined) {
      standings[range] = await readStanding(repository, trunk, base, head);
      hasChanged = true;
    }
    const standing = standings[range];
    listed.push(standing ? Object.assign({ standing }, ticket) : ticket);
  }
  if (hasChanged) writeCache(path, CACHE_VERSION, { trunk, standings });
  return listed;
}
