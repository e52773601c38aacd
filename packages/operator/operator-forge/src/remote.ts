import { askGit } from "@pithead/operator-loop/internal";
import { cutText, PitheadError } from "@pithead/workspace-fs";
import { git, tryGit } from "@pithead/worktrees";
import type { Session } from "./session.js";

/** One ref goes, whatever the user's configuration would send along. */
const PUSH = ["push", "--porcelain", "--no-follow-tags", "--recurse-submodules=no"];

function gitFailure(session: Session, doing: string, output: string): PitheadError {
  const said = cutText(session.mask(output).trim(), 1500);
  const advice = /protected|GH006|GH013|pre-receive hook declined/i.test(said)
    ? "The forge protects that name. Allow it there, or run: operator project set branchPrefix PREFIX"
    : "The operator uses your own git credentials, and cannot ask for them. Try: git ls-remote origin";
  return new PitheadError("REMOTE_FAILED", `Git could not ${doing}. ${advice}\n\n${said}`, { exitCode: 1 });
}

async function remoteGit(session: Session, doing: string, args: readonly string[]): Promise<string> {
  const { exitCode, stdout, stderr } = await tryGit(session.repository, args);
  if (exitCode === 0) return stdout;
  throw gitFailure(session, doing, stderr);
}

/** The commit of each ref on origin that matches. */
export async function remoteRefs(session: Session, pattern: string): Promise<Map<string, string>> {
  const listing = await remoteGit(session, "read origin", ["ls-remote", "origin", pattern]);
  return new Map([...listing.matchAll(/^(\w+)\t(.+)$/gm)].map(([, commit = "", ref = ""]) => [ref, commit]));
}

export async function hasCommit({ repository }: Session, commit: string): Promise<boolean> {
  return (await askGit(repository, "cat-file", "-e", `${commit}^{commit}`)) !== undefined;
}

export async function fetchInto(session: Session, ref: string, local: string): Promise<void> {
  const flags = ["--quiet", "--no-tags", "--no-write-fetch-head", "--recurse-submodules=no"];
  await remoteGit(session, `fetch ${ref}`, ["fetch", ...flags, "origin", `+${ref}:${local}`]);
}

/** Updates `origin/BRANCH`, and returns its commit. Nothing is fetched if it is `expected` already. */
export async function fetchBranch(session: Session, branch: string, expected?: string): Promise<string> {
  const tracking = `refs/remotes/origin/${branch}`;
  if (expected && (await askGit(session.repository, "rev-parse", "--verify", "--quiet", tracking)) === expected)
    return expected;
  await fetchInto(session, `refs/heads/${branch}`, tracking);
  return git(session.repository, ["rev-parse", tracking]);
}

/** Only ever forward, unless `expected` is given: then only if the ref is still that, or missing for `""`. */
export async function pushRef(session: Session, commit: string, ref: string, expected?: string): Promise<void> {
  const lease = expected === undefined ? [] : [`--force-with-lease=${ref}:${expected}`];
  await remoteGit(session, `push ${ref}`, [...PUSH, ...lease, "origin", `${commit}:${ref}`]);
}
