import { relativeInside } from "@pithead/workspace-fs";
import { type Checkout, diffTrees, type FileChange, hashTree, restorePaths } from "@pithead/worktrees";
import { type StepRule, stepForbids } from "./paths.js";
import type { FencePolicy } from "./policy.js";

export interface Violation extends Pick<FileChange, "path" | "status"> {
  rule: StepRule;
}

export interface TreeCheckOptions extends Omit<Checkout, "root"> {
  /** The tree's hash from before the unit. */
  before: string;
  /** Put the violations back as they were. Pass false where the edits may be the user's own. */
  restore: boolean;
}

export interface TreeCheck {
  violations: Violation[];
  /** The tree as the unit left it. It stays in git, so what was undone can still be looked at. */
  found: string;
  /** The tree now. */
  tree: string;
}

/** The changes that the step did not allow. */
function findViolations(policy: FencePolicy, changes: readonly Omit<Violation, "rule">[]): Violation[] {
  return changes.flatMap(({ path, status }) => {
    const inScratch = relativeInside(policy.scratch, `${policy.workspace}/${path}`) !== undefined;
    const rule = inScratch ? undefined : stepForbids(policy, path);
    return rule ? [{ path, status, rule }] : [];
  });
}

/** Compares the workspace with the policy after a unit. It sees what the hook cannot: what scripts and programs wrote. */
export async function checkTree(policy: FencePolicy, options: TreeCheckOptions): Promise<TreeCheck> {
  const checkout = { root: policy.workspace, env: options.env, signal: options.signal };
  const violationsIn = async (tree: string): Promise<Violation[]> =>
    policy.writes === "all" ? [] : findViolations(policy, await diffTrees(checkout, options.before, tree));
  const found = await hashTree(checkout);
  const violations = await violationsIn(found);
  if (!options.restore || violations.length === 0) return { violations, found, tree: found };

  // Ignore rules go back first. Under changed ones the user's ignored files look new, and new files stay hidden.
  const ignoreRules = violations.filter(({ path }) => /(?:^|\/)\.gitignore$/.test(path));
  await restorePaths(checkout, options.before, pathsOf(ignoreRules));
  const others = ignoreRules.length > 0 ? await violationsIn(await hashTree(checkout)) : violations;
  await restorePaths(checkout, options.before, pathsOf(others));
  return { violations: [...ignoreRules, ...others], found, tree: await hashTree(checkout) };
}

const pathsOf = (violations: readonly Violation[]): string[] => violations.map(({ path }) => path);
