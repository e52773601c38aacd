import type { Env } from "@pithead/workspace-fs";
import type { PlanSummary } from "./plan/summary.js";
import type { Spend } from "./run/records.js";
import type { Price } from "./wallet/prices.js";
import type { Worker } from "./waves/worker.js";

export type FactoryEvent =
  | { kind: "planned"; plan: PlanSummary }
  | { kind: "progress"; done: number; units: number; inFlight: number; width: number; spentUsd?: number }
  | { kind: "gate"; when: "before" | "after" | "restored"; command: string }
  | { kind: "notice"; text: string };

export interface ProjectOptions {
  /** The project's root. Nothing outside it is edited. */
  root: string;
  /** For gates and git, and for the home that holds the install id. Default: ours. */
  env?: Env;
  /** Ends the workers or the gate, undoes a half-made apply, and leaves the run resumable. */
  signal?: AbortSignal;
  onEvent?: (event: FactoryEvent) => void;
}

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

export interface Pricing {
  /** The model that one agent would use, and that sensitive units stay on. */
  main?: Price;
  worker?: Price;
  /** What one agent's request holds before any work. */
  baselineTokens?: number;
  /** What a worker's request holds beside its order. */
  overheadTokens?: number;
}

export interface SpendOptions extends GateOptions {
  /** Takes the place of the solo estimate as the bound. */
  maxCostUsd?: number;
  /** Go on although the gate is red, because turning it green is the job. */
  gateStartsRed?: boolean;
}

export interface PlanOptions extends ProjectOptions, SpendOptions {
  /** Workers at once. Default 4. */
  width?: number;
  /** Without it the cost is unknown, unless the workers report it. */
  pricing?: Pricing;
  /** Files that `find` must pass over, such as the job's own. */
  exclude?: readonly string[];
  /** What {@link scoutJob} spent on writing the job. */
  scout?: Spend;
  /** Stored with the run, to tell whoever resumes it which workers it had. */
  labels?: Record<string, string>;
}

export interface WorkOptions extends SpendOptions {
  /** Not needed for a plain replacement. */
  worker?: Worker;
  /** Default: 10 minutes. */
  workerTimeoutMs?: number;
  /** The first wait after a 429. It doubles while they go on. Default 250. */
  backoffMs?: number;
  /** With `false`, stop once the edits are ready. */
  apply?: boolean;
}

export interface ApplyOptions extends RunSelection, GateOptions {
  /** Takes the place of the job's gate, in later applies of this run too. */
  gate?: string;
  /** Apply what is ready, although orders are still open. */
  partial?: boolean;
}
