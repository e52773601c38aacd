import { cutText, type Env, maskSecrets, PitheadError } from "@pithead/workspace-fs";
import { type ProcessResult, runProcess } from "@pithead/workspace-fs/process";

export interface Checkout {
  /** The top folder of a checkout or worktree. */
  root: string;
  /** Default: ours. */
  env?: Env;
  signal?: AbortSignal;
}

export interface GitOptions {
  input?: string;
  /** Laid over the checkout's environment. */
  env?: Env;
  /** Default: ten minutes. */
  timeoutMs?: number;
  /** Run the repository's hooks. Default false: they are for the user's commits, not for our bookkeeping. */
  hooks?: boolean;
}

/** Set when we are started from a git hook. They would aim every command at that hook's repository. */
const REPOSITORY_VARIABLES = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|PREFIX|OBJECT_DIRECTORY)$/;

/** Options that have a checkout of many files written in parallel. Git ignores them before 2.32. */
export const ON_ALL_CORES = ["-c", "checkout.workers=0"];

export function withoutRepositoryVariables(env: Env): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLES.test(name)));
}

export function throwIfInterrupted(result: ProcessResult): void {
  if (result.ending === "aborted") throw new PitheadError("INTERRUPTED", "Interrupted.", { exitCode: 1 });
}

/** Runs git, and leaves a failure or a timeout for the caller to read. It never asks for a login. */
export async function tryGit(
  checkout: Checkout,
  args: readonly string[],
  options: GitOptions = {},
): Promise<ProcessResult> {
  const hooks = options.hooks ? [] : ["-c", "core.hooksPath=/dev/null"];
  const result = await runProcess(["git", ...hooks, ...args], {
    cwd: checkout.root,
    env: {
      ...withoutRepositoryVariables(checkout.env ?? process.env),
      GIT_TERMINAL_PROMPT: "0",
      GIT_OPTIONAL_LOCKS: "0",
      ...options.env,
    },
    input: options.input,
    signal: checkout.signal,
    timeoutMs: options.timeoutMs ?? 600_000,
    maxOutput: 200_000_000,
    keepDescendants: true,
  });
  throwIfInterrupted(result);
  return result;
}

/** What git printed, without the last newline. A failure throws a `PitheadError` with the code `GIT_FAILED`. */
export async function git(checkout: Checkout, args: readonly string[], options: GitOptions = {}): Promise<string> {
  const result = await tryGit(checkout, args, options);
  if (result.exitCode === 0) return result.stdout.replace(/\r?\n$/, "");
  const cause = result.ending === "timeout" ? "it timed out" : maskSecrets(result.stderr || result.stdout).trim();
  const message = `\`git ${cutText(args.join(" "), 80)}\` failed in ${checkout.root}: ${cutText(cause, 2000)}`;
  throw new PitheadError("GIT_FAILED", message, { exitCode: 1 });
}

/** The entries of a listing made with `-z`. */
export async function gitList(checkout: Checkout, args: readonly string[], options?: GitOptions): Promise<string[]> {
  return (await git(checkout, args, options)).split("\0").slice(0, -1);
}

export async function resolveCommit(checkout: Checkout, revision: string): Promise<string> {
  const found = await tryGit(checkout, [
    "rev-parse",
    "--verify",
    "--quiet",
    "--end-of-options",
    `${revision}^{commit}`,
  ]);
  if (found.exitCode === 0) return found.stdout.trim();
  const advice = revision === "HEAD" ? "Make a first commit there." : "See `git branch` for what there is.";
  throw new PitheadError("NO_SUCH_COMMIT", `${revision} names no commit in ${checkout.root}. ${advice}`);
}
