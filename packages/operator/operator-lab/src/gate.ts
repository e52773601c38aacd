import { join } from "node:path";
import { statOrUndefined } from "@pithead/workspace-fs";
import { diffTrees, hashTree, resolveCommit } from "@pithead/worktrees";
import { fillFiles, runCommand, takesAny } from "./command.js";
import { describeRun } from "./describe.js";
import { checkPaths, isPlainName, survivors } from "./paths.js";
import { requireCommand } from "./require-command.js";
import type { CommandRun, Finding, GateResult } from "./results.js";
import { runTests } from "./runners/run-tests.js";
import { runningServer } from "./server/server.js";
import { isTestFile } from "./test-files.js";
import type { GateRequest, LabOptions } from "./types.js";

export async function changedSinceHead(lab: LabOptions, tree: string): Promise<string[]> {
  return survivors(await diffTrees(lab, await resolveCommit(lab, "HEAD"), tree));
}

export async function runLint(lab: LabOptions, files: readonly string[]): Promise<CommandRun | undefined> {
  const command = requireCommand(lab.config, "lint");
  if (!takesAny(command, files)) return undefined;
  lab.onProgress?.("Linting");
  return runCommand(lab, fillFiles(command, files));
}

export async function runGate(lab: LabOptions, tree: string, request: GateRequest): Promise<Finding<GateResult>> {
  const { config, root } = lab;
  const stillThere = (path: string): boolean => isPlainName(path) && statOrUndefined(join(root, path)) !== undefined;
  const changed = (request.changed ?? (await changedSinceHead(lab, tree))).filter(stillThere);
  const tests = request.tests?.length ? checkPaths(root, request.tests) : changed.filter(isTestFile);

  const lint = config.lint ? await runLint(lab, changed) : undefined;
  // A lint that fixes passes, and the tests then run, on other code than that of `tree`.
  const afterLint = lint ? await diffTrees(lab, tree, await hashTree(lab)) : [];
  const rewritten = afterLint.filter(({ path }) => changed.includes(path)).length;
  if (config.build) lab.onProgress?.("Building");
  const build = config.build ? await runCommand(lab, config.build) : undefined;
  const command = build?.ok === false ? undefined : config.test;
  if (command) lab.onProgress?.("Running the tests");
  const test = command ? (await runTests(lab, command, tests, runningServer(lab)?.url)).run : undefined;

  const runs = Object.entries({ lint, build, test }).flatMap(([name, run]) => (run ? [{ name, run }] : []));
  const parts = runs.map(({ name, run }) => `${name}: ${describeRun(run, name === "test")}`);
  if (rewritten > 0)
    parts.push(`lint rewrote ${rewritten} of the changed files, so run the gate again until it rewrites none`);
  const waived = !config.test;
  const summary = [...parts, ...(waived ? ["no test command, so nothing is proven"] : [])].join("; ");
  return {
    kind: "gate",
    ok: rewritten === 0 && runs.every(({ run }) => run.ok),
    summary,
    waived,
    tests,
    lint,
    build,
    test,
  };
}
