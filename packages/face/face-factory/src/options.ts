import type { Spend } from "./ledger/records.js";
import type { Pricing } from "./plan/plan.js";
import type { ProjectOptions } from "./project.js";
import type { WaveOptions, Worker } from "./waves/worker.js";

export interface RunSelection extends ProjectOptions {
  /** A run's id. Default: this install's latest run in the project. */
  run?: string;
}

export interface GateOptions {
  /** Default: 10 minutes. */
  gateTimeoutMs?: number;
  /** Lowers the number of gates that may run at once on this machine. 0 leaves it. */
  maxLocalWorkers?: number;
}

export interface SpendOptions extends GateOptions {
  /** Takes the place of the solo estimate as the bound. */
  maxCostUsd?: number;
  /** Go on although the gate is red, because turning it green is the job. */
  gateStartsRed?: boolean;
  /** How often one file may go back to a worker, in later calls for this run too. Default 2. */
  repairs?: number;
}

export interface PlanOptions extends ProjectOptions, SpendOptions {
  /** Workers at once. Default 4. */
  width?: number;
  /** Do a spread of so many files, and pause. */
  sample?: number;
  /** Without it the cost is unknown, unless the workers report it. */
  pricing?: Pricing;
  /** Files that `find` must pass over, such as the job's own. */
  exclude?: readonly string[];
  /** What {@link scoutJob} spent on writing the job. */
  scout?: Spend;
  /** Stored with the run, to tell whoever resumes it which workers it had. */
  labels?: Record<string, string>;
}

export interface WorkOptions extends SpendOptions, WaveOptions {
  /** Not needed for a plain replacement. */
  worker?: Worker;
  /** With `false`, stop once the edits are ready. */
  apply?: boolean;
}

export interface ApplyOptions extends RunSelection, GateOptions {
  /** Takes the place of the job's gate, in later applies of this run too. */
  gate?: string;
  /** Likewise for the job's check. */
  check?: string;
  /** Likewise for the job's formatter. */
  format?: string;
  /** Apply the files that are ready and pass, although others are still open or fail. */
  partial?: boolean;
  /** Paths or globs of files to leave out. */
  except?: readonly string[];
}

export interface RetryOptions extends RunSelection, WorkOptions {
  /** Paths or globs of files to do anew. Default: the spots that failed, and the files that were blamed. */
  files?: readonly string[];
  /** For the workers of these files, and of all that are still open. */
  note?: string;
}
