import { existsSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { type Furniture, furnishWorktree } from "./furnish.js";
import { type Checkout, git, gitList, tryGit } from "./git/run.js";
import { commitTree, hashTree, isSparse, restorePaths } from "./git/trees.js";
import { trackLeftover } from "./leftovers.js";
import { fillSubmodules } from "./submodules.js";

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

/** Lends a furnished copy of a checkout, and removes it afterwards. Run commands in it with `worktreeEnv`. */
export async function withThrowaway<Value>(
  source: Checkout,
  options: ThrowawayOptions,
  use: (copy: Checkout) => Promise<Value>,
): Promise<Value> {
  const commit = options.commit ?? (await commitOfFiles(source));
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "pithead-lab-")));
  const copy = { root: join(folder, basename(source.root)), env: source.env, signal: source.signal };
  const forget = trackLeftover(options.stateDirectory, { folder, worktree: copy.root });
  try {
    await git(source, ["worktree", "add", "--quiet", "--detach", copy.root, commit]);
    if (isSparse(copy.root)) await addFilesOutsideCone(source, copy);
    await fillSubmodules(source, copy);
    if (options.overlay) await restorePaths(copy, options.overlay.tree, options.overlay.paths);
    await furnishWorktree({ ...options, ...copy, source: source.root });
    return await use(copy);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    await tryGit({ ...source, signal: undefined }, ["worktree", "remove", "--force", "--force", copy.root]);
    forget();
  }
}
