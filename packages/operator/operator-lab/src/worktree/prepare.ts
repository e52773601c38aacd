import { oneLine, PitheadError } from "@pithead/workspace-fs";
import { type Furnishing, type Furniture, furnishWorktree } from "@pithead/worktrees";
import { removeLinks } from "@pithead/worktrees/internal";
import { type Bench, runCommand } from "../command.js";
import { requireCommand } from "../require-command.js";
import type { CommandRun } from "../results.js";
import { ensureOwnPython } from "./own-python.js";

export interface PrepareOptions extends Bench {
  /** The checkout that has the dependencies and the ignored files. `root` is the worktree. */
  source: string;
  /** Ignored files and folders to bring along, from the root. `*` and `**` work as in git. */
  copy?: readonly string[];
}

/** What the settings ask of a worktree. */
export const furnitureOf = ({ config, copy }: Pick<PrepareOptions, "config" | "copy">): Furniture => ({
  copy,
  dependencies: !config.setup,
  builds: config.build !== undefined,
});

export async function runSetup(bench: Bench): Promise<CommandRun> {
  const command = requireCommand(bench.config, "setup");
  removeLinks(bench.root);
  const python = await ensureOwnPython(bench);
  if (python?.ok === false) return python;
  // uv prefers the active environment to one that the same command has just made.
  const env = /\b(?:venv|virtualenv)\b/.test(command) ? { VIRTUAL_ENV: undefined } : {};
  return runCommand({ ...bench, network: true }, command, env);
}

/** Runs the lab's `setup`, if there is one. Throws `LAB_SETUP_FAILED`. */
export async function requireSetup(bench: Bench): Promise<void> {
  const setup = bench.config.setup ? await runSetup(bench) : await ensureOwnPython(bench);
  if (!setup || setup.ok) return;
  const message = `The lab's setup (${setup.command}) ${setup.timedOut ? "timed out" : "failed"} in ${bench.root}. Correct it with \`operator lab config setup 'COMMAND'\`.\n${setup.output}`;
  throw new PitheadError("LAB_SETUP_FAILED", message, { exitCode: 1 });
}

/**
 * Makes a new worktree usable: brings the ignored files that it needs, then runs the lab's `setup` or, without one,
 * links the source's dependencies. It can be repeated, also after a kill. Throws `LAB_SETUP_FAILED`.
 */
export async function prepareWorktree(options: PrepareOptions): Promise<Furnishing> {
  const furnishing = await furnishWorktree({ ...options, ...furnitureOf(options) });
  await requireSetup(options);
  return furnishing;
}

const MAX_NAMES = 12;

export function someNames(names: readonly string[]): string {
  const more = names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "";
  return oneLine(names.slice(0, MAX_NAMES).join(", ")) + more;
}

/** Which ignored files came, and which did not. */
export function describeFurnishing({
  brought = [],
  withheld = [],
}: Pick<Furnishing, "brought" | "withheld">): string[] {
  return [
    ...(brought.length > 0 ? [`Brought from your checkout, and never committed: ${someNames(brought)}`] : []),
    ...(withheld.length > 0
      ? [`Left behind, since they may hold secrets and \`copy\` does not name them: ${someNames(withheld)}`]
      : []),
  ];
}
