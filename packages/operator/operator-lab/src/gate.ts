import { join } from "node:path";
import { statOrUndefined } from "@pithead/workspace-fs";
import { diffTrees, hashTree, resolveCommit } from "@pithead/worktrees";
import { saysNothing } from "./ab/verdict.js";
import { runCommand } from "./command.js";
import { describeRun } from "./describe.js";
import { noteRun } from "./flakiness.js";
import { runLint } from "./lint.js";
import { checkPaths, isPlainName, survivors } from "./paths.js";
import type { Finding, GateResult } from "./results.js";
import { runTests } from "./runners/run-tests.js";
import { sortNamed, sortTests } from "./runners/runners.js";
import { runningServer } from "./server/server.js";
import type { GateRequest, LabOptions } from "./types.js";
import { describeMissing } from "./worktree/missing-ignored.js";

export async function changedSinceHead(lab: LabOptions, tree: string): Promise<string[]> {
  return survivors(await diffTrees(lab, await resolveCommit(lab, "HEAD"), tree));
}

export async function runGate(lab: LabOptions, tree: string, request: GateRequest): Promise<Finding<GateResult>> {
  const { config, root } = lab;
  const stillThere = (path: string): boolean => isPlainName(path) && statOrUndefined(join(root, path)) !== undefined;
  const changed = (request.changed ?? (await changedSinceHead(lab, tree))).filter(stillThere);
  const { tests, foreign } = request.tests?.length
    ? sortNamed(root, config.test, checkPaths(root, request.tests))
    : sortTests(root, config.test, changed);

  const lint = config.lint ? await runLint(lab, changed) : undefined;
  // A lint that fixes passes, and the tests then run, on other code than that of `tree`.
  const afterLint = lint ? await diffTrees(lab, tree, await hashTree(lab)) : [];
  const linted = new Set(changed);
  const rewritten = afterLint.filter(({ path }) => linted.has(path)).length;
  if (config.build) lab.onProgress?.("Building");
  const build = config.build ? await runCommand(lab, config.build) : undefined;
  const command = build?.ok === false ? undefined : config.test;
  if (command) lab.onProgress?.("Running the tests");
  const url = runningServer(lab)?.url;
  const tested = command ? await runTests(lab, command, tests, url) : undefined;
  const counts = tested && rewritten === 0 && !saysNothing(tested);
  const flaky = counts ? noteRun(lab, { tree, place: "in place", tests, server: url !== undefined }, tested) : [];
  const test = tested?.run;

  const runs = Object.entries({ lint, build, test }).flatMap(([name, run]) => (run ? [{ name, run }] : []));
  const parts = runs.map(({ name, run }) => `${name}: ${describeRun(run, name === "test")}`);
  if (test?.missingIgnored) parts.push(describeMissing(test.missingIgnored));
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
    notRun: [...foreign, ...(tested?.silent ?? [])],
    flaky,
    lint,
    build,
    test,
  };
}
