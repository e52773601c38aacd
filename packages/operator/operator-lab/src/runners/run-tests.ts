import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { maskSecrets, relativeInside, shellQuote } from "@pithead/workspace-fs";
import { type Bench, commandEnv, joinRuns, runCommand } from "../command.js";
import type { CommandRun, TestCounts } from "../results.js";
import { isTestFile } from "../test-files.js";
import { missingIgnored } from "../worktree/missing-ignored.js";
import { idsWith, type TestCase } from "./cases.js";
import { fillFiles, inBatches } from "./command-line.js";
import { installProbes, REPORTER_MISMATCH } from "./probes.js";
import { readReports } from "./reports.js";
import { type FileKind, type Runner, sourceOf } from "./runner.js";
import { kindOfFile, runnerOf } from "./runners.js";

export interface TestRun {
  run: CommandRun;
  /** Absent when only the exit code was seen. */
  cases?: TestCase[];
  /** Without the tests of other files, which a command such as `node --test test/` runs as well. */
  asked?: TestCase[];
  /** Files that gave no result, and may have been right not to. */
  silent?: string[];
}

const REPORT = /(["']?)\{report\}\1/g;
const MAX_READ_OUTPUT = 128 * 1024 * 1024;

/** The same test must have the same name in every worktree. */
function fromRoot(root: string, { file, name, status, message }: TestCase): TestCase {
  const path = file?.startsWith("file:") ? fileURLToPath(file) : file;
  return {
    file: path && (relativeInside(root, path) ?? path),
    name: maskSecrets(name.replaceAll(`${root}/`, "")),
    status,
    message: message?.replaceAll(`file://${root}/`, "").replaceAll(`${root}/`, ""),
  };
}

function countCases(cases: readonly TestCase[]): TestCounts {
  const count = (status: TestCase["status"]): number => cases.filter((test) => test.status === status).length;
  return { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
}

/** A path, and its ends: a runner may name files from a folder of its own, such as pytest's rootdir. */
const namesOf = (path: string): string[] => path.split("/").map((_, index, parts) => parts.slice(index).join("/"));

/** Holds the results against the files that were asked for. */
function compare(
  root: string,
  runner: Runner | undefined,
  files: readonly string[],
  cases: readonly TestCase[],
): { asked: TestCase[]; unrun: string[]; silent: string[] } {
  if (files.length === 0) return { asked: [...cases], unrun: [], silent: [] };
  const kindOf = (path: string): FileKind | undefined => kindOfFile(runner, path, () => sourceOf(root, path));
  const reporting = new Set(cases.map(({ file }) => file));
  const named = new Set(files.flatMap((path) => (reporting.has(path) ? [path] : namesOf(path))));
  const isNamed = (file: string): boolean =>
    named.has(file) || named.has(".") || files.some((folder) => file.startsWith(`${folder}/`));
  // A test that a helper declares is reported under the helper's name, and may be any file's.
  const isAnyones = (file: string | undefined): boolean =>
    !file || !(isNamed(file) || isTestFile(file) || kindOf(file));
  const anyones = new Set([...reporting].filter(isAnyones));
  const ours = new Set([...reporting].filter((file) => !file || anyones.has(file) || isNamed(file)));
  // What breaks the build of a compiled language keeps every file from running.
  const isExcused = anyones.size > 0 || (runner?.select && cases.some(({ status }) => status === "unloadable"));
  const without = isExcused
    ? []
    : files.filter((path) => !namesOf(path).some((name) => reporting.has(name) && named.has(name)));
  return {
    asked: cases.filter(({ file }) => ours.has(file)),
    unrun: without.filter((path) => kindOf(path) === "tests"),
    silent: without.filter((path) => kindOf(path) === "maybe"),
  };
}

async function runBatch(
  bench: Bench,
  runner: Runner | undefined,
  template: string,
  files: readonly string[],
  url?: string,
): Promise<TestRun> {
  const { root } = bench;
  const folder = mkdtempSync(join(tmpdir(), "pithead-report-"));
  const withReport = template.replace(REPORT, () => shellQuote(join(folder, "report.xml")));
  const hasOwnReport = withReport !== template;
  const commandOf = (text: string): string => runner?.select?.(root, text, files) ?? fillFiles(text, files);
  const env = commandEnv(bench);
  const startedAt = Date.now();
  let output = "";
  const keepOutput = (text: string): void => {
    if (runner?.readsOutput && output.length < MAX_READ_OUTPUT) output += text;
  };
  const attempt = (ownReporter: boolean): Promise<CommandRun> => {
    const probes = hasOwnReport || runner?.readsOutput ? {} : installProbes(folder, env, { files, ownReporter });
    // Runners take CI to mean: do not watch, and do not write snapshots.
    const added = { CI: "true", LAB_URL: url, ...runner?.env?.(root, env), ...probes };
    return runCommand({ ...bench, writable: [folder] }, commandOf(withReport), added, keepOutput);
  };
  try {
    let run = await attempt(false);
    if (!run.ok && REPORTER_MISMATCH.test(run.output)) run = await attempt(true);
    run.command = maskSecrets(commandOf(template));
    const reported = readReports(folder);
    const cases = runner?.read && !hasOwnReport ? runner.read({ root, files, reported, output, startedAt }) : reported;
    // A runner that needs no probe cannot have run a test unseen.
    return { run, cases: (cases ?? (runner?.readsOutput ? [] : undefined))?.map((test) => fromRoot(root, test)) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs a test command, and reads its per-test results where the runner gives any. */
export async function runTests(
  bench: Bench,
  template: string,
  files: readonly string[],
  url?: string,
): Promise<TestRun> {
  const runner = runnerOf(bench.root, template);
  const batches: TestRun[] = [];
  for (const batch of inBatches(template, files)) {
    if (!batches.at(-1)?.run.timedOut) batches.push(await runBatch(bench, runner, template, batch, url));
  }
  const run = joinRuns(batches.map((batch) => batch.run));
  const cases = batches.flatMap((batch) => batch.cases ?? []);
  const missing = run.ok
    ? []
    : await missingIgnored(bench, [run.output, ...cases.map(({ message }) => message)].join("\n"));
  if (missing.length > 0) run.missingIgnored = missing;
  if (!batches.some((batch) => batch.cases)) return { run };
  const { asked, unrun, silent } = compare(bench.root, runner, files, cases);
  const [failed, unloadable] = [idsWith("failed", cases), idsWith("unloadable", cases)];
  const anyPassed = (asked.length > 0 ? asked : cases).some(({ status }) => status === "passed");
  const ok = run.ok && anyPassed && failed.length + unloadable.length + unrun.length === 0;
  const seen = { ok, counts: countCases(cases), failed, unloadable, ...(unrun.length > 0 && { unrun }) };
  return { run: { ...run, ...seen }, cases, asked, silent };
}
