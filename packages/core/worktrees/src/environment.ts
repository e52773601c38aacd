import { delimiter, join } from "node:path";
import type { Env } from "@pithead/workspace-fs";
import { readFurnishing } from "./furnishing.js";
import { withoutRepositoryVariables } from "./git/run.js";
import { relocate } from "./mirror.js";

const SEARCH_PATHS = /^(?:PATH|PYTHONPATH|NODE_PATH|VIRTUAL_ENV)$/i;

/** `text` with paths into the checkouts that `root` was furnished from turned into paths into `root`. */
export function relocateInto(root: string, text: string): string {
  return (readFurnishing(root)?.sources ?? []).reduce((moved, source) => relocate(moved, { source, root }), text);
}

/** The environment for commands in a prepared worktree: its search paths lead to that tree's code and no other's. */
export function worktreeEnv(root: string, env: Env = process.env): Env {
  const moved = Object.fromEntries(
    Object.entries(withoutRepositoryVariables(env)).map(([name, value]) => [
      name,
      value && SEARCH_PATHS.test(name) ? relocateInto(root, value) : value,
    ]),
  );
  // This comes before an editable install in an environment that lies outside the checkout, such as Poetry's.
  const packages = (readFurnishing(root)?.pythonPath ?? []).map((folder) => join(root, folder));
  // In a sandbox, npm's look for a newer npm would show as a refused connection after each script.
  const quiet = { ...moved, npm_config_update_notifier: "false" };
  if (packages.length === 0) return quiet;
  return { ...quiet, PYTHONPATH: [moved.PYTHONPATH, ...packages].filter(Boolean).join(delimiter) };
}
