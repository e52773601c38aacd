import type { Checkout } from "@pithead/worktrees";
import type { LabConfig } from "./config.js";
import type { AbResult, CommandRun, GateResult, LabResult, SuiteResult } from "./results.js";

export interface LabOptions extends Checkout {
  config: LabConfig;
  /** One for each checkout, outside it and out of a model's reach. It holds the results and the server's record. */
  stateDirectory: string;
  /** Ignored files, such as `.env`, that a throwaway worktree needs. */
  copy?: readonly string[];
  /** Leave the server up after this process ends. Otherwise it is then an orphan, which the next lab stops. */
  keepServer?: boolean;
  onProgress?: (message: string) => void;
  /** Called with every gate, suite and A/B result, once it is on disk. */
  onResult?: (result: LabResult) => void;
  /** Called with the server's address when it is up, and with `undefined` when it is stopped. */
  onServer?: (url: string | undefined) => void;
}

export interface GateRequest {
  /** From the root. Default: the test files among `changed`. With none at all, the test command runs bare. */
  tests?: readonly string[];
  /** What to lint. Default: every file that differs from HEAD. */
  changed?: readonly string[];
}

export interface AbRequest {
  /** From the root. Default: the test files that differ from the base. */
  tests?: readonly string[];
  /** Give each side a server of its own. Default: whether the lab's server is up. */
  server?: boolean;
  /** Default: HEAD. */
  base?: string;
}

export interface CommitRequest {
  /** Default: the files as they are now. */
  tree?: string;
  /** Those that the gate ran. */
  tests: readonly string[];
  /** A branch or commit whose failures in the suite do not count. */
  trunk: string;
  /** The A/B has seen these tests pass in a fresh copy already. */
  proven?: boolean;
}

export interface CommitCheck {
  /** Why the fresh copy did not build or pass. Nothing else was then looked at. */
  failure?: { summary: string; run: CommandRun };
  suite?: SuiteResult;
  /** Tests that ran on HEAD, and are absent or skipped with the change. */
  goneTests: string[];
  /** Tests whose version on HEAD passed there, and fails on the new code. */
  changedExpectations: string[];
  flaky: string[];
}

export interface RunningServer {
  url: string;
  pid: number;
}

export interface LabStatus {
  server?: RunningServer;
  /** The working tree's hash now. A result with another one is stale. */
  tree: string;
  gate?: GateResult;
  ab?: AbResult;
}

/** A verb whose command is not configured throws a `PitheadError` with the code `LAB_NOT_CONFIGURED`, unless noted. */
export interface Lab {
  readonly options: LabOptions;
  /** Build, lint and test, each where configured. With no test command the result is `waived`. */
  gate(request?: GateRequest): Promise<GateResult>;
  /** `undefined` when no changed file is left to lint. */
  lint(files?: readonly string[]): Promise<CommandRun | undefined>;
  /** Failures that `trunk` (a branch or commit) has too do not count. */
  suite(trunk: string): Promise<SuiteResult>;
  ab(request?: AbRequest): Promise<AbResult>;
  /** After a green gate: runs the tests and the suite in a fresh copy of what a commit would hold, and compares with HEAD. */
  checkCommit(request: CommitRequest): Promise<CommitCheck>;
  /**
   * For calls of `ab` and `checkCommit` in a row, never at once: they clean and reuse one throwaway worktree.
   * With `firstCommit`, the hash that it will hold first, it is made while `work` begins.
   */
  withOneCopy<Value>(work: (lab: Lab) => Promise<Value>, firstCommit?: string): Promise<Value>;
  build(): Promise<CommandRun>;
  /** Takes our dependency links away first, so that an install never writes through them. */
  setup(): Promise<CommandRun>;
  /** Starts the server, or starts it again so that it runs the present code. Throws `LAB_SERVER_FAILED`. */
  up(): Promise<RunningServer>;
  /** Whether there was a server to stop. */
  down(): Promise<boolean>;
  server(): RunningServer | undefined;
  logs(): string;
  /** The last results of `status`, without a look at the files. */
  latest(): Pick<LabStatus, "gate" | "ab">;
  status(): Promise<LabStatus>;
  /** Ends the servers and commands of runs that died, and removes their throwaway worktrees. Returns how many. */
  stopOrphans(): Promise<number>;
}
