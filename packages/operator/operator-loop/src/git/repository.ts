import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Env, PitheadError, readGitHead, realPath, shellQuote } from "@pithead/workspace-fs";
import { type Checkout, git, tryGit } from "@pithead/worktrees";
import type { ProjectSettings } from "../records/project.js";
import { checkName, type ProjectRef, type TicketRef } from "../store/paths.js";
import { type Project, projectNames, readableProjects, saveProject } from "../store/projects.js";
import { type NewTicket, requireNewId, storeTicket } from "../store/tickets.js";

/** What git printed, or `undefined` where it said no. */
export async function askGit(checkout: Checkout, ...args: string[]): Promise<string | undefined> {
  const result = await tryGit(checkout, args);
  return result.exitCode === 0 ? result.stdout.trim() : undefined;
}

export function branchCommit(checkout: Checkout, branch: string): Promise<string | undefined> {
  return askGit(checkout, "rev-parse", "--verify", "--quiet", `refs/heads/${branch}^{commit}`);
}

/** The commit that is checked out, or `undefined` if the checkout is not on that branch. */
export async function headOn(checkout: Checkout, branch: string): Promise<string | undefined> {
  const read = readGitHead(checkout.root);
  if (read.branch === branch && read.commit) return read.commit;
  // Only git can read a reftable.
  const [head, ref] = (await askGit(checkout, "rev-parse", "HEAD", "--symbolic-full-name", "HEAD"))?.split("\n") ?? [];
  return ref === `refs/heads/${branch}` ? head : undefined;
}

export async function requireTrunk(checkout: Checkout, trunk: string, remedy: string): Promise<string> {
  const commit = await branchCommit(checkout, trunk);
  if (commit) return commit;
  const hasCommits = await askGit(checkout, "rev-list", "--max-count=1", "--all");
  const message = hasCommits
    ? `${checkout.root} has no branch "${trunk}". Name the one that work starts from: ${remedy}`
    : `${checkout.root} has no commits, and a ticket's branch must start from one. There, run: git add -A && git commit -m "Start"`;
  throw new PitheadError("NO_TRUNK", message);
}

/** Git would otherwise make up an author from the machine's name, or fail after all the work is paid for. */
async function requireIdentity(checkout: Checkout): Promise<void> {
  const known = (who: string): Promise<string | undefined> =>
    askGit(checkout, "-c", "user.useConfigOnly=true", "var", who);
  if ((await known("GIT_AUTHOR_IDENT")) && (await known("GIT_COMMITTER_IDENT"))) return;
  throw new PitheadError(
    "NO_IDENTITY",
    `Git does not know who you are in ${checkout.root}, and commits are made in your name. Run: git config --global user.name "Your Name" && git config --global user.email you@example.com`,
  );
}

export function repositoryOf({ project, settings }: Project, env?: Env, signal?: AbortSignal): Checkout {
  if (existsSync(resolve(settings.repo, ".git"))) return { root: settings.repo, env, signal };
  throw new PitheadError(
    "NO_REPOSITORY",
    `The repository of ${project} is no longer at ${settings.repo}. If it moved, run: operator project set -p ${project} repo PATH`,
  );
}

/** Throws unless a ticket could be committed here. */
export async function checkRepository(project: Project, env?: Env): Promise<void> {
  const repository = repositoryOf(project, env);
  await requireTrunk(repository, project.settings.trunk, `operator project set -p ${project.project} trunk BRANCH`);
  await requireIdentity(repository);
}

export async function repositoryRoot(path: string, env?: Env): Promise<string> {
  const folder = resolve(path);
  const top = existsSync(`${folder}/.`)
    ? await askGit({ root: folder, env }, "rev-parse", "--show-toplevel")
    : undefined;
  if (top) return realPath(top);
  throw new PitheadError(
    "NO_REPOSITORY",
    `${folder} is not in a git checkout that git will open. See why with: git -C ${shellQuote(folder)} status`,
  );
}

async function guessTrunk(repository: Checkout): Promise<string> {
  const remote = await askGit(repository, "symbolic-ref", "--short", "refs/remotes/origin/HEAD");
  for (const name of [remote?.replace(/^origin\//, ""), "main", "master"]) {
    if (name && (await branchCommit(repository, name))) return name;
  }
  return (await git(repository, ["branch", "--show-current"])) || "main";
}

export async function addProject(
  ref: ProjectRef,
  options: { repo: string; trunk?: string; env?: Env },
): Promise<Project> {
  const name = checkName(ref.project, "project name");
  const repo = await repositoryRoot(options.repo, options.env);
  const sameName = projectNames(ref.home).find((known) => known.toLowerCase() === name.toLowerCase());
  const sameRepo = readableProjects(ref.home).find(({ settings }) => settings.repo === repo)?.project;
  if (sameName ?? sameRepo) {
    const cause = sameName ? `There is already a project ${sameName}` : `${repo} is already the project ${sameRepo}`;
    throw new PitheadError("PROJECT_EXISTS", `${cause}. See: operator project list`);
  }
  const repository = { root: repo, env: options.env };
  const trunk = options.trunk ?? (await guessTrunk(repository));
  await requireTrunk(repository, trunk, `operator project add ${name} --repo ${shellQuote(repo)} --trunk BRANCH`);
  return saveProject(ref, { version: 1, repo, trunk });
}

export function isProtected({ trunk, protectedBranches }: ProjectSettings, branch: string): boolean {
  const matches = (name: string): boolean =>
    name.endsWith("*") ? branch.startsWith(name.slice(0, -1)) : name === branch;
  return [trunk, ...protectedBranches].some(matches);
}

/** The name of a new ticket's branch. Throws if it may not be made. */
export async function freeBranch(project: Project, repository: Checkout, id: string): Promise<string> {
  const branch = `${project.settings.branchPrefix}${checkName(id, "ticket id")}`;
  const refuse = (cause: string): PitheadError =>
    new PitheadError(
      "BRANCH_TAKEN",
      `The ticket's branch would be ${branch}, which ${cause}. Choose another id, or run: operator project set branchPrefix PREFIX`,
    );
  if (isProtected(project.settings, branch)) throw refuse("is protected");
  if (!(await askGit(repository, "check-ref-format", "--branch", branch)))
    throw refuse("git does not accept as a name");
  const existing = (await git(repository, ["for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads"])).split("\n");
  const clash = existing.find((name) => `${branch}/`.startsWith(`${name}/`) || name.startsWith(`${branch}/`));
  if (clash) throw refuse(clash === branch ? "already exists" : `cannot exist beside the branch ${clash}`);
  return branch;
}

/** Throws unless a ticket could be made with this id. */
export async function checkTicketId(project: Project, id: string, env?: Env): Promise<void> {
  requireNewId(project, id);
  await freeBranch(project, repositoryOf(project, env), id);
}

export async function createTicket(project: Project, ticket: NewTicket, env?: Env): Promise<TicketRef> {
  await checkTicketId(project, ticket.id, env);
  return storeTicket(project, ticket);
}
