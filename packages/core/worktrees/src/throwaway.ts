import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { gitDirectories } from "@pithead/workspace-fs";
import { type Furniture, furnishWorktree, removeLinks } from "./furnish.js";
import { type Checkout, git, gitList, ON_ALL_CORES, tryGit } from "./git/run.js";
import { commitTree, hashTree, isSparse, restorePaths } from "./git/trees.js";
import { trackLeftover } from "./leftovers.js";
import { fillSubmodules, submodulePaths } from "./submodules.js";

export interface ThrowawayOptions extends Furniture {
  /** Default: the source's files as they are now, committed or not. */
  commit?: string;
  /** Files to take from another tree instead. */
  overlay?: { tree: string; paths: readonly string[] };
  /** Where the copy is noted, so that `clearLeftovers` can remove it if this process is killed. */
  stateDirectory?: string;
}

async function commitOfFiles(source: Checkout): Promise<string> {
  const [tree, head] = await Promise.all([hashTree(source), tryGit(source, ["rev-parse", "--verify", "-q", "HEAD"])]);
  return commitTree(source, tree, head.exitCode === 0 ? [head.stdout.trim()] : [], "The files as they are");
}

/** A copy has the cone of a sparse source, which may have gained files outside it. */
async function addFilesOutsideCone(source: Checkout, copy: Checkout): Promise<void> {
  const left = (await gitList(copy, ["ls-files", "-z", "-t"])).filter((entry) => entry.startsWith("S "));
  const present = left.map((entry) => entry.slice(2)).filter((path) => existsSync(join(source.root, path)));
  await restorePaths(copy, "HEAD", present);
}

interface Copy extends Checkout {
  remove(): Promise<void>;
}

/** A place for a copy, which `clearLeftovers` knows of before anything is in it. */
function reserve(source: Checkout, stateDirectory: string | undefined): Copy {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pithead-lab-")));
  const root = join(folder, basename(source.root));
  const forget = trackLeftover(stateDirectory, { folder, worktree: root });
  async function remove(): Promise<void> {
    const byGit = async (): Promise<boolean> =>
      (await tryGit({ ...source, signal: undefined }, ["worktree", "remove", "--force", "--force", root])).exitCode ===
      0;
    // Git deletes faster than Node does, but refuses a damaged copy, and on Windows may follow a junction.
    const removed = process.platform !== "win32" && (await byGit());
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    if (!removed) await byGit();
    forget();
  }
  return { root, env: source.env, signal: source.signal, remove };
}

/** Makes a used copy hold `commit` and nothing else, ignored files included. False where git cannot be trusted to. */
async function reset(copy: Checkout, gitFolder: string, commit: string): Promise<boolean> {
  // What ran in it may have pointed it at another repository.
  if (gitDirectories(copy.root).own !== gitFolder || isSparse(copy.root)) return false;
  if ((await submodulePaths(copy)).length > 0) return false;
  const succeeds = async (...args: string[]): Promise<boolean> => (await tryGit(copy, args)).exitCode === 0;
  removeLinks(copy.root);
  return (await succeeds("clean", "-ffdxq")) && succeeds("checkout", "--quiet", "--force", "--detach", commit);
}

type Lend = <Value>(options: ThrowawayOptions, use: (copy: Checkout) => Promise<Value>) => Promise<Value>;

/**
 * For work that needs several copies, one after the other. Each is as clean as a new one, but is made from the one
 * before, which spares writing and deleting every file. A copy of `ahead` is begun at once, while `work` does other things.
 */
export async function withThrowaways<Value>(
  source: Checkout,
  work: (lend: Lend) => Promise<Value>,
  ahead?: { commit: string; stateDirectory?: string },
): Promise<Value> {
  let copy: Copy | undefined;
  let gitFolder = "";
  async function makeCopy(commit: string, stateDirectory: string | undefined): Promise<Copy> {
    await copy?.remove();
    copy = reserve(source, stateDirectory);
    await git(source, [...ON_ALL_CORES, "worktree", "add", "--quiet", "--detach", copy.root, commit]);
    gitFolder = gitDirectories(copy.root).own;
    if (isSparse(copy.root)) await addFilesOutsideCone(source, copy);
    return copy;
  }
  // If this fails, the first loan tries again and reports why.
  let unused = ahead && makeCopy(ahead.commit, ahead.stateDirectory).catch(() => undefined);
  async function cleanCopy(commit: string, stateDirectory: string | undefined): Promise<Copy> {
    const early = await unused;
    unused = undefined;
    if (early && commit === ahead?.commit) return early;
    return copy && (await reset(copy, gitFolder, commit)) ? copy : makeCopy(commit, stateDirectory);
  }
  const lend: Lend = async (options, use) => {
    const commit = options.commit ?? (await commitOfFiles(source));
    const { remove: _remove, ...lent } = await cleanCopy(commit, options.stateDirectory);
    await fillSubmodules(source, lent);
    if (options.overlay) await restorePaths(lent, options.overlay.tree, options.overlay.paths);
    await furnishWorktree({ ...options, ...lent, source: source.root });
    return use(lent);
  };
  try {
    return await work(lend);
  } finally {
    await unused;
    await copy?.remove();
  }
}

/** Lends a furnished copy of a checkout, and removes it afterwards. Run commands in it with `worktreeEnv`. */
export function withThrowaway<Value>(
  source: Checkout,
  options: ThrowawayOptions,
  use: (copy: Checkout) => Promise<Value>,
): Promise<Value> {
  return withThrowaways(source, (lend) => lend(options, use));
}
