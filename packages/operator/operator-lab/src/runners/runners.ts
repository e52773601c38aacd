import { join } from "node:path";
import { statOrUndefined } from "@pithead/workspace-fs";
import { type Checkout, gitList } from "@pithead/worktrees";
import { isTestFile, isTestOrSupportFile } from "../test-files.js";
import { cargo } from "./cargo.js";
import { withScripts } from "./command-line.js";
import { go } from "./go.js";
import { JAVASCRIPT_RUNNERS } from "./javascript.js";
import { maven } from "./maven.js";
import { pytest } from "./pytest.js";
import { type Commands, type FileKind, type Runner, sourceOf } from "./runner.js";

const RUNNERS: Runner[] = [...JAVASCRIPT_RUNNERS, pytest, go, cargo, maven];

export const RUNNER_NAMES: string[] = RUNNERS.map(({ name }) => name);

/** The one runner that a command starts. Of a command that starts several, only what the probes report is known. */
export function runnerOf(root: string, command: string | undefined): Runner | undefined {
  if (command === undefined) return undefined;
  const expanded = withScripts(root, command);
  // A runner whose arguments the lab has to write must stand in the command itself.
  const found = RUNNERS.filter(({ program, select }) => program.test(select ? command : expanded));
  return found.every(({ language }) => language === found[0]?.language) ? found[0] : undefined;
}

export function kindOfFile(runner: Runner | undefined, path: string, text: () => string): FileKind | undefined {
  if (runner?.language.test(path)) return runner.kindOf(path, text());
  if (!isTestFile(path)) return undefined;
  return runner ? "foreign" : "tests";
}

export interface SortedTests {
  /** What the command can be given. */
  tests: string[];
  /** Tests for another runner, which the command would choke on or pass over. */
  foreign: string[];
}

/** Which of these files hold tests for the command's runner. For an unknown runner, their names decide. */
export function sortTests(root: string, command: string | undefined, paths: readonly string[]): SortedTests {
  const runner = runnerOf(root, command);
  const kinds = paths.map((path) => kindOfFile(runner, path, () => sourceOf(root, path)));
  return {
    tests: paths.filter((_, index) => kinds[index] === "tests" || kinds[index] === "maybe"),
    foreign: paths.filter((_, index) => kinds[index] === "foreign"),
  };
}

/** As `sortTests`, for paths that somebody named: folders and files of any name stay, but fixtures and helpers go. */
export function sortNamed(root: string, command: string | undefined, paths: readonly string[]): SortedTests {
  const runner = runnerOf(root, command);
  const sorted = sortTests(root, command, paths);
  const [tests, foreign] = [new Set(sorted.tests), new Set(sorted.foreign)];
  const isOddlyNamed = (path: string): boolean =>
    !runner || (!runner.select && runner.language.test(path) && !(isTestOrSupportFile(path) && tests.size > 0));
  const stays = (path: string): boolean =>
    tests.has(path) || statOrUndefined(join(root, path))?.isDirectory() || (!foreign.has(path) && isOddlyNamed(path));
  return { tests: paths.filter(stays), foreign: sorted.foreign };
}

export interface DetectedCommands extends Commands {
  runner: string;
}

/**
 * The commands that the manifests at the root call for. Of several runners it takes the one with the most tests among
 * `changed`, and then in the repository.
 */
export async function detectCommands(
  checkout: Checkout,
  changed: readonly string[] = [],
): Promise<DetectedCommands | undefined> {
  const { root } = checkout;
  const named = RUNNERS.flatMap((runner) => {
    const commands = runner.detect(root);
    return commands ? [{ runner, commands }] : [];
  });
  if (named.length === 0) return undefined;
  const tracked = await gitList(checkout, ["ls-files", "-z"]);
  // Where tests share files with the code, a name does not show them.
  const count = (runner: Runner, paths: readonly string[]): number =>
    paths
      .filter((path) => runner.language.test(path))
      .filter((path) => (runner.transplant ? runner.kindOf(path, sourceOf(root, path)) : isTestOrSupportFile(path)))
      .length;
  const [best] = named
    .map((one) => ({ ...one, changed: count(one.runner, changed), tracked: count(one.runner, tracked) }))
    // With no test at all, every gate would be red.
    .filter((one) => one.changed + one.tracked > 0)
    .sort((one, other) => other.changed - one.changed || other.tracked - one.tracked);
  return best && { runner: best.runner.name, ...best.commands };
}
