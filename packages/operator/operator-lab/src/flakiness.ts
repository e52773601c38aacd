import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { appendRecords, readRecords, shortHash, textsAt } from "@pithead/workspace-fs";
import { idsWith } from "./runners/cases.js";
import type { TestRun } from "./runners/run-tests.js";
import type { LabOptions } from "./types.js";

export interface Circumstances {
  tree: string;
  /** Runs in different places may rightly differ. */
  place: string;
  tests: readonly string[];
  server: boolean;
}

/** The name that stands for a whole run, of which only the exit code was seen. */
export const wholeRun = (tests: readonly string[]): string => tests.join(", ") || "the whole run";

function outcomesOf({ run, cases }: TestRun, tests: readonly string[]): { passed: string[]; failed: string[] } {
  if (cases) {
    // Two tests may share a name.
    const failed = new Set(run.failed);
    return { passed: idsWith("passed", cases).filter((id) => !failed.has(id)), failed: run.failed };
  }
  return run.ok ? { passed: [wholeRun(tests)], failed: [] } : { passed: [], failed: [wholeRun(tests)] };
}

/**
 * Remembers a run, and returns those of its tests that have by now both passed and failed on the same files with the
 * same settings. The memory outlives the process, so running again cannot wash a result out.
 */
export function noteRun(lab: LabOptions, { tree, place, tests, server }: Circumstances, tested: TestRun): string[] {
  if (tested.run.timedOut) return [];
  const { lint: _lint, scratch: _scratch, timeout: _timeout, ...config } = lab.config;
  const settings = [place, server, Object.entries(config).sort(), lab.copy];
  const folder = join(lab.stateDirectory, "outcomes");
  const path = join(folder, `${tree}-${shortHash(JSON.stringify(settings))}.jsonl`);
  const now = outcomesOf(tested, tests);
  const earlier = readRecords(path).records;
  const [passed, failed] = ["passed", "failed"].map((key) => new Set(earlier.flatMap((one) => textsAt(one, key))));
  const news = {
    passed: now.passed.filter((id) => !passed?.has(id)),
    failed: now.failed.filter((id) => !failed?.has(id)),
  };
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (news.passed.length + news.failed.length > 0) appendRecords(path, [{ version: 1, ...news }]);
  return [...now.passed.filter((id) => failed?.has(id)), ...now.failed.filter((id) => passed?.has(id))];
}
