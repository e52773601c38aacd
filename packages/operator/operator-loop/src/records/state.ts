import type { ChainPosition, Kind, Step } from "../chains.js";
import type { Decision } from "../contracts/schemas.js";
import type { Call, Role } from "./call.js";
import type { EventOf, HaltCause, Lease, Measure } from "./events.js";
import type { Review } from "./review.js";

export type UnitPhase = "planned" | "started" | "reported" | "measured" | "judged";

export interface UnitState {
  number: number;
  kind: Kind;
  step: Step;
  title: string;
  phase: UnitPhase;
  /** The chain's number, once the unit has started. */
  chain?: number;
  startedAt?: number;
  judgedAt?: number;
  treeBefore?: string;
  treeAfter?: string;
  /** The user's own session was given the unit, so edits may be theirs. */
  byUser: boolean;
  lease?: Lease;
  /** The id of the lease whose holder gave the report. */
  reportedUnder?: string;
  /** Why the executor left no report. */
  interrupted?: Call["outcome"] | "broken-report" | "abandoned" | "expired";
  /** In a quick lane: the tests whose failure opened the source. */
  openedBy?: string[];
  /** Source files that were changed before that, and put back. */
  undone?: string[];
  measure?: Measure;
  decision?: Decision;
  done?: boolean;
  progress?: boolean;
}

export interface ChainState {
  number: number;
  kind: Kind;
  /** The commit that its work sits on. */
  base: string;
  done: Step[];
  seen?: ChainPosition["seen"];
  /** The quick lane that did not close it. */
  beganAs?: Kind;
  outcome?: EventOf<"chain-closed">["outcome"];
  commit?: EventOf<"chain-closed">["commit"];
  /** Whether the tree that it committed had a review. */
  reviewed?: boolean;
}

/** The agent session that is being asked for the next answer. */
export interface Conversation {
  role: Role;
  session: string;
  agent?: string;
  /** Whether the next call can go on in this session. */
  resumable: boolean;
  sessionCostUsd: number;
  strikes: number;
  /** Calls in a row that crashed or timed out. */
  failures: number;
  /** What was wrong with the last answer. */
  deviations?: string[];
}

export interface Halt {
  cause: HaltCause;
  question: string;
  at: number;
}

export interface Ruling {
  text: string;
  at: number;
  /** The question that it answered. */
  question?: string;
  relayed: boolean;
}

/** Everything known about a ticket. It is never stored, only folded from the events. */
export interface TicketState {
  title: string;
  createdAt: number;
  updatedAt: number;
  stage: "open" | "ready" | "closed";
  reachedReady: boolean;
  workspace?: { mode: "worktree" | "checkout"; branch: string; base: string };
  /** The open chain's latest checkpoint. */
  tree?: string;
  chains: ChainState[];
  units: UnitState[];
  /** A plan that a ruling set aside. A run that had read the log just before may still start it. */
  droppedUnit?: UnitState;
  calls: (Call & { unit: number; endedAt: number })[];
  refusedAnswers: { unit: number; role: Role; deviations: string[] }[];
  reviews: Review[];
  openCall?: Pick<Call, "id" | "role" | "session" | "agent" | "startedAt">;
  conversation?: Conversation;
  /** A verdict that the program has yet to carry out. */
  closing?: { decision: "commit" | "ready" | "void"; unit: number; commitTries: number };
  /** The last chain has closed, and only the release of the branch is left. */
  finishing: boolean;
  /** Units in a row without progress. */
  stalled: number;
  halt?: Halt;
  /** A halt that the user lifted since the last verdict. */
  liftedHalt?: Halt;
  /** A halt asked the user to look at the files, so edits before the next unit or check are their answer. */
  editsInvited?: boolean;
  /** The user has not yet been told of the halt, or that the ticket is ready. */
  owesNotice: boolean;
  rulings: Ruling[];
  fewerTestsAllowed: boolean;
  revisions: string[];
}

export function openChain({ chains }: TicketState): ChainState | undefined {
  const last = chains.at(-1);
  return last?.outcome ? undefined : last;
}

/** The unit that has no verdict yet. */
export function currentUnit({ units }: TicketState): UnitState | undefined {
  const last = units.at(-1);
  return last?.phase === "judged" ? undefined : last;
}

/** The number of the unit that is being worked on or closed, or is about to be planned. */
export function workingUnitNumber(state: TicketState): number {
  return state.closing?.unit ?? currentUnit(state)?.number ?? state.units.length + 1;
}

/** How many findings the reports of this unit's chain hold. */
export function chainFindings({ units }: TicketState, { chain }: UnitState): number {
  return units.reduce((sum, unit) => sum + (unit.chain === chain ? (unit.measure?.findings ?? 0) : 0), 0);
}

export function totalCost(calls: readonly Call[]): number {
  return calls.reduce((sum, call) => sum + call.costUsd, 0);
}

export function lastCommit({ chains }: TicketState): string | undefined {
  return chains.findLast((chain) => chain.commit)?.commit?.hash;
}
