import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { shellQuote } from "@pithead/workspace-fs";
import { BUILD_FOLDER } from "@pithead/worktrees/internal";
import type { Bench } from "../command.js";
import { describeRun } from "../describe.js";
import { didNotStart } from "../not-started.js";
import type { CommandRun } from "../results.js";
import { someNames } from "../worktree/prepare.js";
import type { CheckStep } from "./results.js";

export type Diagnosis = Omit<CheckStep, "name" | "durationMs">;
export type CommandKey = "setup" | "build" | "lint" | "test" | "suite";

const INSTALLS = Object.entries({
  "pnpm-lock.yaml": "pnpm install --frozen-lockfile",
  "yarn.lock": "yarn install",
  "package-lock.json": "npm ci",
  "uv.lock": "uv sync",
  "poetry.lock": "poetry install",
  "requirements.txt": "pip install -r requirements.txt",
  "pyproject.toml": "pip install -e .",
  "setup.py": "pip install -e .",
  "package.json": "npm install",
});
const MISSING_PACKAGE = /(?:Cannot find (?:module|package)|No module named) '?([\w@][\w@/.-]*)/;
const OFFLINE = /EAI_AGAIN|ENETUNREACH|ENOTFOUND|Network is unreachable|Temporary failure in name resolution/;

export const setKey = (key: string, value: string): string => `operator lab config ${key} ${shellQuote(value)}`;

function installing({ root, config }: Bench, key: CommandKey): string {
  const guess = INSTALLS.find(([file]) => existsSync(join(root, file)))?.[1];
  if (config.setup) return setKey(key, "COMMAND");
  return guess ? setKey("setup", guess) : setKey(key, "COMMAND");
}

function bringing(missing: readonly string[], copy: readonly string[]): string {
  const areBuilt = missing.every((entry) => entry.endsWith("/") && BUILD_FOLDER.test(posix.basename(entry)));
  const paths = [...copy, ...missing.map((entry) => entry.replace(/\/$/, ""))];
  return areBuilt
    ? setKey("build", "COMMAND")
    : `operator project set copy ${paths.map((path) => shellQuote(path)).join(" ")}`;
}

/** A cause that lies in the worktree or the machine, and so would fail every ticket alike. */
export function faultOfEnvironment(
  bench: Bench & { copy?: readonly string[] },
  key: CommandKey,
  run: CommandRun,
): Diagnosis | undefined {
  const problem = (summary: string, mend: string): Diagnosis => ({
    outcome: "problem",
    summary,
    mend,
    output: run.output,
  });
  const { missingIgnored: missing, output } = run;
  if (run.timedOut) {
    const seconds = Math.round(run.durationMs / 1000);
    return problem(`timed out after ${seconds} s`, setKey("timeout", String(3 * Math.max(seconds, 1))));
  }
  if (missing) return problem(`needs ${someNames(missing)}, which git ignores`, bringing(missing, bench.copy ?? []));
  if (didNotStart(run) && !run.counts?.passed) {
    const where = bench.config.sandbox ? ", or lies where the sandbox cannot read it" : "";
    return problem(`a program that it starts is not installed${where}`, installing(bench, key));
  }
  if (run.counts?.passed) return undefined;
  if (bench.config.sandbox && key !== "setup" && OFFLINE.test(output))
    return problem("needs the network, which the sandbox gives only to `setup`", setKey("setup", "COMMAND"));
  const [, name] = MISSING_PACKAGE.exec(output) ?? [];
  if (!name) return undefined;
  return problem(`${name} is not installed`, bench.config.setup ? setKey("setup", "COMMAND") : installing(bench, key));
}

/** Tests that fail on trunk are no obstacle, and may be what a ticket is about. Tests that cannot run are one. */
export function diagnoseTests(key: "test" | "suite", run: CommandRun, saidNothing: boolean): Diagnosis {
  const { counts, output } = run;
  const seen = describeRun(run, true);
  if (saidNothing || (counts && counts.passed + counts.failed === 0)) {
    return { outcome: "problem", summary: `no test ran: ${seen}`, mend: setKey(key, "COMMAND"), output };
  }
  const failures = [...run.failed, ...run.unloadable];
  if (failures.length > 0)
    return { outcome: "warning", summary: `${seen}. Failing before any change: ${someNames(failures)}`, output };
  return { outcome: "warning", summary: `${seen}, before any change`, mend: setKey(key, "COMMAND"), output };
}
