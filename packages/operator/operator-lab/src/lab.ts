import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { appendRecords, readRecords, realPath } from "@pithead/workspace-fs";
import { diffTrees, hashTree } from "@pithead/worktrees";
import { clearLeftovers } from "@pithead/worktrees/internal";
import { prove } from "./ab/prove.js";
import { runCommand } from "./command.js";
import { checkCommit } from "./commit-check/check-commit.js";
import { changedSinceHead, runGate } from "./gate.js";
import { runLint } from "./lint.js";
import { checkPaths } from "./paths.js";
import { requireCommand } from "./require-command.js";
import {
  type AbResult,
  type Finding,
  type GateResult,
  type LabResult,
  labResultSchema,
  type SuiteResult,
} from "./results.js";
import { runningServer, serverLogs, startServer, stopOrphanedServer, stopServer } from "./server/server.js";
import { runSuite } from "./suite.js";
import type { CommitCheck, CommitRequest, Lab, LabOptions, LabStatus } from "./types.js";
import { runSetup } from "./worktree/prepare.js";
import { type Lend, withThrowaways } from "./worktree/throwaway.js";

const resultsPath = (lab: LabOptions): string => join(lab.stateDirectory, "results.jsonl");

async function stopOrphans(lab: LabOptions): Promise<number> {
  return Number(await stopOrphanedServer(lab)) + (await clearLeftovers(lab));
}

function store<Result extends LabResult>(
  lab: LabOptions,
  tree: string,
  finding: Finding<Result>,
  touched: string[],
): Result {
  const result = { version: 1, at: new Date().toISOString(), tree, ...finding, touched } as Result;
  mkdirSync(lab.stateDirectory, { recursive: true, mode: 0o700 });
  appendRecords(resultsPath(lab), [result]);
  lab.onResult?.(result);
  return result;
}

async function record<Result extends LabResult>(
  lab: LabOptions,
  find: (tree: string) => Promise<Finding<Result>>,
): Promise<Result> {
  await stopOrphans(lab);
  const tree = await hashTree(lab);
  const finding = await find(tree);
  const touched = (await diffTrees(lab, tree, await hashTree(lab))).map(({ path }) => path);
  return store(lab, tree, finding, touched);
}

async function checkAndStore(lab: LabOptions, lend: Lend, request: CommitRequest): Promise<CommitCheck> {
  const tree = request.tree ?? (await hashTree(lab));
  const { suite, ...found } = await checkCommit(lab, lend, tree, request);
  return { ...found, suite: suite && store<SuiteResult>(lab, tree, suite, []) };
}

function latestResults(lab: LabOptions): Pick<LabStatus, "gate" | "ab"> {
  const results = readRecords(resultsPath(lab)).records.flatMap(
    (stored) => labResultSchema.safeParse(stored).data ?? [],
  );
  return {
    gate: results.findLast((result) => result.kind === "gate"),
    ab: results.findLast((result) => result.kind === "ab"),
  };
}

function labOf(lab: LabOptions, shared?: Lend): Lab {
  const lending = <Value>(work: (lend: Lend) => Promise<Value>, firstCommit?: string): Promise<Value> =>
    shared ? work(shared) : withThrowaways(lab, work, firstCommit);
  return {
    options: lab,
    gate: (request = {}) => record<GateResult>(lab, (tree) => runGate(lab, tree, request)),
    suite: (trunk) => record<SuiteResult>(lab, () => runSuite(lab, trunk)),
    ab: (request = {}) => record<AbResult>(lab, (tree) => lending((lend) => prove(lab, lend, tree, request))),
    checkCommit: (request) => lending((lend) => checkAndStore(lab, lend, request)),
    withOneCopy: (work, firstCommit) => lending((lend) => work(labOf(lab, lend)), firstCommit),
    lint: async (files) =>
      runLint(lab, files?.length ? checkPaths(lab.root, files) : await changedSinceHead(lab, await hashTree(lab))),
    build: async () => runCommand(lab, requireCommand(lab.config, "build")),
    setup: async () => runSetup(lab),
    up: () => startServer(lab),
    down: () => stopServer(lab),
    server: () => runningServer(lab),
    logs: () => serverLogs(lab),
    latest: () => latestResults(lab),
    status: async () => ({ server: runningServer(lab), tree: await hashTree(lab), ...latestResults(lab) }),
    stopOrphans: () => stopOrphans(lab),
  };
}

/** The lab of one checkout. Opening it touches nothing. */
export function openLab(options: LabOptions): Lab {
  return labOf({ ...options, root: realPath(options.root) });
}
