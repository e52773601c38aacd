import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { maskSecrets, relativeInside, shellQuote } from "@pithead/workspace-fs";
import { type Bench, fillFiles, runCommand } from "../command.js";
import type { CommandRun, TestCounts } from "../results.js";
import { isTestFile } from "../test-files.js";
import { installProbes, REPORTER_MISMATCH } from "./probes.js";
import { readReports, type TestCase } from "./reports.js";

export interface TestRun {
  run: CommandRun;
  /** Absent when only the exit code was seen. */
  cases?: TestCase[];
}

const REPORT = /(["']?)\{report\}\1/g;

const testId = ({ file, name }: TestCase): string => (file && file !== name ? `${file} > ${name}` : name);

export function idsWith(status: TestCase["status"], cases: readonly TestCase[] = []): string[] {
  const ids = cases
    .filter((test) => test.status === status)
    .map((test) => (status === "unloadable" && test.file) || testId(test));
  return [...new Set(ids)].sort();
}

/** Leaves out the tests of other files, which a command such as `node --test test/` runs as well. */
export function casesOf(files: readonly string[], cases: readonly TestCase[]): TestCase[] {
  // A runner may name files from a folder of its own, such as pytest's rootdir.
  const isAsked = (file: string): boolean =>
    files.some((asked) => `/${asked}`.endsWith(`/${file}`) || file.startsWith(`${asked}/`) || asked === ".");
  return cases.filter(({ file }) => files.length === 0 || !file || !isTestFile(file) || isAsked(file));
}

/** The same test must have the same name in every worktree. */
function fromRoot(root: string, { file, name, status }: TestCase): TestCase {
  const path = file?.startsWith("file:") ? fileURLToPath(file) : file;
  return {
    file: path && (relativeInside(root, path) ?? path),
    name: maskSecrets(name.replaceAll(`${root}/`, "")),
    status,
  };
}

function countCases(cases: readonly TestCase[]): TestCounts {
  const count = (status: TestCase["status"]): number => cases.filter((test) => test.status === status).length;
  return { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
}

/** Runs a test command, and reads its per-test results where the runner gives any. */
export async function runTests(
  bench: Bench,
  template: string,
  files: readonly string[],
  url?: string,
): Promise<TestRun> {
  const folder = mkdtempSync(join(tmpdir(), "pithead-report-"));
  const withReport = template.replace(REPORT, () => shellQuote(join(folder, "report.xml")));
  const attempt = (ownReporter: boolean): Promise<CommandRun> =>
    runCommand({ ...bench, writable: [folder] }, fillFiles(withReport, files), {
      // Runners take this to mean: do not watch, and do not write snapshots.
      CI: "true",
      LAB_URL: url,
      ...(withReport === template ? installProbes(folder, bench.env ?? process.env, { ownReporter }) : {}),
    });
  try {
    let run = await attempt(false);
    if (!run.ok && REPORTER_MISMATCH.test(run.output)) run = await attempt(true);
    run.command = maskSecrets(fillFiles(template, files));
    const cases = readReports(folder)?.map((test) => fromRoot(bench.root, test));
    if (!cases) return { run };
    const [failed, unloadable] = [idsWith("failed", cases), idsWith("unloadable", cases)];
    const ok = run.ok && failed.length + unloadable.length === 0 && idsWith("passed", casesOf(files, cases)).length > 0;
    return { run: { ...run, ok, counts: countCases(cases), failed, unloadable }, cases };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
