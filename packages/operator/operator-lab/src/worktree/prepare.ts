import { PitheadError } from "@pithead/workspace-fs";
import { type Furnishing, furnishWorktree } from "@pithead/worktrees";
import { removeLinks } from "@pithead/worktrees/internal";
import { type Bench, runCommand } from "../command.js";
import { requireCommand } from "../require-command.js";
import type { CommandRun } from "../results.js";

export interface PrepareOptions extends Bench {
  /** The checkout that has the dependencies and the ignored files. `root` is the worktree. */
  source: string;
  /** Ignored files and folders to bring along, from the root. `*` and `**` work as in git. */
  copy?: readonly string[];
}

export function runSetup(bench: Bench): Promise<CommandRun> {
  const command = requireCommand(bench.config, "setup");
  removeLinks(bench.root);
  return runCommand({ ...bench, network: true }, command);
}

/** Runs the lab's `setup`, if there is one. Throws `LAB_SETUP_FAILED`. */
export async function requireSetup(bench: Bench): Promise<void> {
  const setup = bench.config.setup ? await runSetup(bench) : undefined;
  if (!setup || setup.ok) return;
  const message = `The lab's setup (${setup.command}) ${setup.timedOut ? "timed out" : "failed"} in ${bench.root}. Correct it with \`operator lab config setup 'COMMAND'\`.\n${setup.output}`;
  throw new PitheadError("LAB_SETUP_FAILED", message, { exitCode: 1 });
}

/**
 * Makes a new worktree usable: brings the `copy` list and ignored hooks, then runs the lab's `setup` or, without one,
 * links the source's dependencies. It can be repeated, also after a kill. Throws `LAB_SETUP_FAILED`.
 */
export async function prepareWorktree(options: PrepareOptions): Promise<Furnishing> {
  const furnishing = await furnishWorktree({ ...options, dependencies: !options.config.setup });
  await requireSetup(options);
  return furnishing;
}
