import { chmodSync, existsSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { nameList } from "@pithead/agent-kit";
import { fillSubmodules, type Lab, type LabOptions, openLab, sandboxCaches } from "@pithead/operator-lab";
import { errorCode, errorMessage, PitheadError, realPath, shellQuote } from "@pithead/workspace-fs";
import { type Checkout, git, hashTree } from "@pithead/worktrees";
import { keepSubmoduleWork } from "@pithead/worktrees/internal";
import { checkpoint } from "../git/checkpoint.js";
import {
  askGit,
  branchCommit,
  freeBranch,
  headOn,
  isProtected,
  repositoryOf,
  requireTrunk,
} from "../git/repository.js";
import { addWorktree, isWorktree, removeWorktree, settleIndex } from "../git/worktree.js";
import { currentUnit, lastCommit, openChain, type TicketState } from "../records/state.js";
import { record, tell, type Work, workspaceProblem } from "../run/work.js";
import { type TicketRef, ticketPath, workPath } from "../store/paths.js";
import type { Project } from "../store/projects.js";
import { isImported } from "../store/tickets.js";
import { listTickets } from "../views/ticket.js";
import { furnish, isFurnished } from "./furnish.js";
import { ignoredWork } from "./ignored-work.js";
import { keepAside } from "./kept.js";
import { labConfigOf } from "./lab-config.js";
import { unnestRepositories } from "./strays.js";

type Placement = NonNullable<TicketState["workspace"]>;

export interface Workspace extends Checkout {
  branch: string;
  head: string;
  /** The user's own checkout, where nothing is undone unasked. */
  shared: boolean;
}

/** Exists while a worktree is being made, when no executor has been in it. */
const buildMarker = (ticket: TicketRef): string => ticketPath(ticket, "building-worktree");
/** Exists from then until its index is settled. */
const freshMarker = (ticket: TicketRef): string => ticketPath(ticket, "fresh-worktree");

async function requireCleanCheckout({ project, ticket }: Work, repository: Checkout): Promise<void> {
  const other = listTickets(project).find(
    (one) =>
      one.id !== ticket.id &&
      one.status !== "damaged" &&
      one.workspace === "checkout" &&
      !["ready", "closed"].includes(one.status),
  );
  const dirty = (await git(repository, ["status", "--porcelain", "--untracked-files=normal"])) !== "";
  if (!other && !dirty) return;
  const cause = other
    ? `${other.id} is using it. Finish or close that ticket`
    : "it has uncommitted changes. Commit them";
  throw new PitheadError(
    "CHECKOUT_BUSY",
    `${ticket.id} would work in your checkout ${repository.root}, but ${cause}, or run: operator project set workspace worktree`,
  );
}

async function place(work: Work, repository: Checkout): Promise<Placement> {
  const { trunk, workspace: mode } = work.project.settings;
  const local = await requireTrunk(repository, trunk, "operator project set trunk BRANCH");
  // An issue is about the code that the forge has, and its pull request must not carry unpushed commits.
  const pushed =
    isImported(work.ticket) &&
    (await askGit(repository, "rev-parse", "--verify", "--quiet", `refs/remotes/origin/${trunk}`));
  const base = pushed || local;
  const branch = await freeBranch(work.project, repository, work.ticket.id);
  if (mode === "checkout") await requireCleanCheckout(work, repository);
  record(work, { type: "workspace-opened", mode, branch, base });
  return { mode, branch, base };
}

function preparationFailed(error: unknown, branch: string): unknown {
  if (errorCode(error) === "INTERRUPTED") return error;
  const taken = /already (checked out|used by worktree)/.test(errorMessage(error));
  const cause = taken
    ? `${branch} is checked out elsewhere. Switch that checkout to another branch.`
    : "The worktree could not be prepared.";
  return workspaceProblem(`${cause}\n\n${errorMessage(error)}`);
}

/** For a folder whose work cannot be stored in git. Returns where it now is. */
function moveAside(root: string): string {
  const aside = `${root}~${Date.now()}`;
  renameSync(root, aside);
  return aside;
}

async function buildWorktree(work: Work, state: TicketState, repository: Checkout, branch: string): Promise<void> {
  const { ticket, runner } = work;
  const root = workPath(ticket, "worktrees");
  if (existsSync(root) && !existsSync(buildMarker(ticket))) {
    tell(work, {
      kind: "note",
      text: `Git no longer knows the worktree. What was in it is kept in ${moveAside(root)}`,
    });
  }
  tell(work, {
    kind: "note",
    text: state.tree ? "Rebuilding the worktree from its checkpoint" : `Preparing a worktree on ${branch}`,
  });
  writeFileSync(buildMarker(ticket), "");
  removeWorktree(repository.root, root);
  try {
    const head = await branchCommit(repository, branch);
    const saved = head === openChain(state)?.base ? state.tree : undefined;
    await addWorktree(repository, root, branch, saved);
    const worktree = { root, env: work.env, signal: runner.signal };
    await fillSubmodules(repository, worktree);
    await furnish(work, labOptions(work, worktree), saved ?? "HEAD");
  } catch (error) {
    throw preparationFailed(error, branch);
  }
  renameSync(buildMarker(ticket), freshMarker(ticket));
}

/** A change to `copy`, `setup` or `.worktreeinclude` reaches a ticket that has begun. */
async function followSettings(work: Work, workspace: Workspace): Promise<void> {
  const lab = labOptions(work, workspace);
  if (workspace.shared || isFurnished(work, lab)) return;
  tell(work, { kind: "note", text: "Preparing the worktree again, as the settings now are" });
  const tree = await saveWorkspace(work.ticket, workspace, "before it was prepared again");
  await furnish(work, lab, tree).catch((error) => {
    throw preparationFailed(error, workspace.branch);
  });
}

async function enterCheckout(work: Work, state: TicketState, repository: Checkout, branch: string): Promise<void> {
  if (openChain(state) || (await git(repository, ["branch", "--show-current"])) === branch) return;
  await requireCleanCheckout(work, repository);
  await git(repository, ["switch", "--quiet", branch]);
}

/** Makes or rebuilds what is missing, and checks that it is on the ticket's branch. */
export async function openWorkspace(work: Work, state: TicketState): Promise<Workspace> {
  const { project, ticket, env } = work;
  const repository = repositoryOf(project, env);
  const { mode, branch, base } = state.workspace ?? (await place(work, repository));
  if (isProtected(project.settings, branch))
    throw workspaceProblem(`The ticket's branch ${branch} is now protected. See \`operator project list --json\`.`);
  const shared = mode === "checkout";
  const root = shared ? repository.root : realPath(workPath(ticket, "worktrees"));
  if (shared || !isWorktree(root) || existsSync(buildMarker(ticket))) {
    const start = openChain(state)?.base ?? lastCommit(state) ?? base;
    if (!(await branchCommit(repository, branch))) await git(repository, ["branch", "--no-track", branch, start]);
    await (shared ? enterCheckout : buildWorktree)(work, state, repository, branch);
  }
  if (existsSync(freshMarker(ticket)) && (await settleIndex({ root, env }))) rmSync(freshMarker(ticket));
  const head = await headOn({ root, env }, branch);
  if (!head)
    throw workspaceProblem(`${root} is no longer on ${branch}. Run \`git -C ${shellQuote(root)} switch ${branch}\`.`);
  const workspace = { root, env, branch, head, shared };
  // A user's own session may be writing there.
  if (!currentUnit(state)?.lease) await followSettings(work, workspace);
  return workspace;
}

/** A chain's proof compares with the commit that it started on. */
export function requireChainBase({ root, head, branch }: Workspace, state: TicketState): void {
  const base = openChain(state)?.base ?? head;
  if (base === head) return;
  const undo = `git -C ${shellQuote(root)} reset --soft ${base.slice(0, 12)}`;
  throw workspaceProblem(
    `${branch} has moved to ${head.slice(0, 12)} in the middle of a chain. To go on, with its changes kept as uncommitted work, run \`${undo}\`.`,
  );
}

/** Stores the files as they are now, and returns their tree. */
export async function saveWorkspace(ticket: TicketRef, workspace: Checkout, label: string): Promise<string> {
  const tree = await hashTree(workspace);
  await checkpoint(workspace, ticket, tree, label);
  return tree;
}

/** The user's own clones of the submodules get what was committed or edited in the worktree's. */
export async function keepSubmodules(project: Project, ticket: TicketRef, worktree: Checkout): Promise<string[]> {
  const ref = `refs/pithead/submodules/${ticket.project}/${ticket.id}`;
  const kept = await keepSubmoduleWork(repositoryOf(project, worktree.env), worktree, ref);
  return kept.map((path) => `The work in the submodule ${path} is kept in your own clone of it, under ${ref}`);
}

export interface Released {
  /** The checkpoint of what was not committed. */
  tree?: string;
  /** Where to find what no commit or checkpoint holds. */
  notes: string[];
}

async function storeEverything(project: Project, ticket: TicketRef, worktree: Checkout): Promise<Released> {
  await unnestRepositories(ticket, worktree);
  const tree = await saveWorkspace(ticket, worktree, "released");
  const notes = await keepSubmodules(project, ticket, worktree);
  const ignored = await ignoredWork(worktree);
  keepAside(ticket, worktree.root, ignored);
  const where = `Files that git ignores are kept in ${workPath(ticket, "kept")}: ${nameList(ignored)}`;
  return { tree, notes: [...notes, ...(ignored.length > 0 ? [where] : [])] };
}

/** Frees the branch for the user, and loses nothing that was made in the worktree. */
export async function releaseWorkspace(project: Project, ticket: TicketRef, env: Checkout["env"]): Promise<Released> {
  const root = workPath(ticket, "worktrees");
  const keepWhole = (error: unknown): Released => {
    if (errorCode(error) !== "GIT_FAILED") throw error;
    return { notes: [`Git could not store the worktree, so it is kept in ${moveAside(root)}. ${errorMessage(error)}`] };
  };
  const released = isWorktree(root)
    ? await storeEverything(project, ticket, { root, env }).catch(keepWhole)
    : { notes: [] };
  // A folder that git no longer knows cannot be checkpointed, so it is left.
  if (isWorktree(root) || !existsSync(root)) removeWorktree(project.settings.repo, root);
  rmSync(workPath(ticket, "scratch"), { recursive: true, force: true });
  removeCaches(sandboxCaches(ticketPath(ticket, "lab")));
  return released;
}

/** Go makes the folders of its modules read-only. */
function removeCaches(folder: string): void {
  const open = (path: string): void => {
    chmodSync(path, 0o700);
    for (const entry of readdirSync(path, { withFileTypes: true }))
      if (entry.isDirectory()) open(join(path, entry.name));
  };
  if (existsSync(folder)) open(folder);
  rmSync(folder, { recursive: true, force: true });
}

export function labOptions(work: Work, { root }: Checkout): LabOptions {
  return {
    root,
    config: labConfigOf(work),
    copy: work.project.settings.copy,
    env: work.env,
    signal: work.runner.signal,
    stateDirectory: ticketPath(work.ticket, "lab"),
    onProgress: (text) => tell(work, { kind: "note", text }),
  };
}

/** The server, if one was started, ends with `use`. */
export async function withLab<Value>(options: LabOptions, use: (lab: Lab) => Promise<Value>): Promise<Value> {
  const lab = openLab(options);
  try {
    await lab.stopOrphans();
    return await use(lab);
  } finally {
    await openLab({ ...options, signal: undefined }).down();
  }
}
