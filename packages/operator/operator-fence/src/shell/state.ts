import type { Function as ShellFunction } from "unbash";
import type { Place } from "../paths.js";
import { refuse, UNKNOWN } from "../refusal.js";

const MAX_STEPS = 200_000;

/** What is known of a shell at one point of a command line. */
export interface Shell extends Place {
  /** Those that the command line sets. Any other comes from the environment, and is unknown. */
  variables: Map<string, string>;
  parameters: string[] | undefined;
  functions: Map<string, ShellFunction>;
  /** Folders to go back to, for `popd` and `cd -`. */
  earlierFolders: string[];
  depth: number;
  /** Shared by every subshell of the command line. */
  line: {
    steps: number;
    commands: number;
    /** The entry of `networkCommands` on which a command relies. */
    listed?: string;
    /** A path outside the workspace was named, so a list of files that is piped on may hold such paths. */
    strayed: boolean;
    /** It has put a job in the background. */
    hasJob?: boolean;
  };
  /** Checks shell source, as `eval` and `sh -c` run it. */
  checkSource(shell: Shell, source: string): void;
}

export const subshell = (shell: Shell): Shell => ({
  ...shell,
  variables: new Map(shell.variables),
  earlierFolders: [...shell.earlierFolders],
});

/** Checks code that may or may not run. What it changes is unknown afterwards. */
export function perhaps(shell: Shell, check: (branch: Shell) => void): void {
  const branch = subshell(shell);
  check(branch);
  if (branch.cwd !== shell.cwd) shell.cwd = UNKNOWN;
  for (const [name, value] of branch.variables) {
    if (shell.variables.get(name) !== value) shell.variables.set(name, UNKNOWN);
  }
}

/** Loops, braces and globs multiply, and a decision must end. */
export function spend(shell: Shell, steps: number = 1): void {
  shell.line.steps += steps;
  if (shell.line.steps <= MAX_STEPS) return;
  refuse(
    "unclear",
    "This command expands to too much to check. Name a folder instead of a wide pattern, or split it up.",
  );
}
