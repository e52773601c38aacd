import { errorMessage, isPitheadError } from "@pithead/workspace-fs";
import { lockHolder } from "@pithead/workspace-fs/internal/lock";
import { type Kind, type Step, stepsOf } from "../chains.js";
import { PROOFS, type Proof } from "../records/facts.js";
import { type Action, isRest, nextAction } from "../records/next-action.js";
import type { Review } from "../records/review.js";
import { type ChainState, currentUnit, type Halt, type Ruling, type TicketState, totalCost } from "../records/state.js";
import { loadState } from "../store/event-log.js";
import { readNote } from "../store/files.js";
import { type ProjectRef, type TicketRef, ticketPath } from "../store/paths.js";
import { openSummaryCache } from "../store/summary-cache.js";
import { ticketIds } from "../store/tickets.js";
import { type PauseView, viewPause } from "./pause.js";
import { summarizeUnits, type UnitSummary } from "./unit.js";

/** `paused`: begun, and waiting for the next run. */
export type TicketStatus = "queued" | "running" | "leased" | "paused" | "halted" | "ready" | "closed";

export interface ChainView extends Omit<ChainState, "done"> {
  steps: { step: Step; state: "done" | "current" | "open" }[];
}

export interface TicketSummary {
  project: string;
  id: string;
  status: TicketStatus;
  title: string;
  createdAt: number;
  updatedAt: number;
  /** What a run is doing, or would do next. */
  action: Action;
  current?: { number: number; kind: Kind; step: Step; title: string };
  workspace?: "worktree" | "checkout";
  branch?: string;
  /** The commit that the branch started from. */
  base?: string;
  chains: ChainView[];
  /** The weakest label among its commits. */
  proof?: Proof;
  /** Whether each of its commits was reviewed as it is. Absent while it has none. */
  reviewed?: boolean;
  halt?: Halt;
  /** Why its last run left it, or why its run sleeps. */
  pause?: PauseView;
  /** What the user asked to change, while a ticket that was ready is open again. */
  revision?: string;
  unitCount: number;
  callCount: number;
  costUsd: number;
  /** Some of the cost is an estimate. */
  estimated: boolean;
}

export interface DamagedTicket {
  project: string;
  id: string;
  status: "damaged";
  problem: string;
}

export interface TicketView extends TicketSummary {
  text: string;
  plan?: string;
  handover?: string;
  /** What an audit ended in. */
  findings?: string;
  rulings: Ruling[];
  revisions: string[];
  units: UnitSummary[];
  /** Oldest first. */
  reviews: Review[];
}

function statusOf(ticket: TicketRef, state: TicketState, action: Action): TicketStatus {
  if (action === "ready" || action === "closed" || action === "halted" || action === "leased") return action;
  if (lockHolder(ticketPath(ticket, "lock"))) return "running";
  return state.workspace ? "paused" : "queued";
}

function viewChain({ done, ...chain }: ChainState, state: TicketState): ChainView {
  const current = chain.outcome ? undefined : currentUnit(state)?.step;
  const stateOf = (step: Step): "done" | "open" => (done.includes(step) ? "done" : "open");
  const steps = stepsOf(chain.kind).map((step) => ({
    step,
    state: step === current ? ("current" as const) : stateOf(step),
  }));
  return { ...chain, steps };
}

export function summarizeTicket(ticket: TicketRef, state: TicketState = loadState(ticket)): TicketSummary {
  const action = nextAction(state, Date.now());
  const unit = state.stage === "open" ? currentUnit(state) : undefined;
  const status = statusOf(ticket, state, action);
  const committed = state.chains.filter(({ commit }) => commit);
  return {
    project: ticket.project,
    id: ticket.id,
    status,
    title: state.title,
    createdAt: state.createdAt,
    updatedAt: state.updatedAt,
    action,
    current: unit && { number: unit.number, kind: unit.kind, step: unit.step, title: unit.title },
    workspace: state.workspace?.mode,
    branch: state.workspace?.branch,
    base: state.workspace?.base,
    chains: state.chains.map((chain) => viewChain(chain, state)),
    proof: PROOFS.findLast((proof) => state.chains.some((chain) => chain.commit?.proof === proof)),
    reviewed: committed.length > 0 ? committed.every(({ reviewed }) => reviewed) : undefined,
    halt: state.halt,
    pause: isRest(action) ? undefined : viewPause(ticket, status === "running"),
    revision: state.stage === "open" ? state.revisions.at(-1) : undefined,
    unitCount: state.units.length,
    callCount: state.calls.length,
    costUsd: totalCost(state.calls),
    estimated: state.calls.some((call) => call.estimated),
  };
}

const isFinished = ({ status }: TicketSummary): boolean => status === "ready" || status === "closed";

/** Oldest first, then the damaged. */
export function listTickets({ home, project }: ProjectRef): (TicketSummary | DamagedTicket)[] {
  const whole: TicketSummary[] = [];
  const damaged: DamagedTicket[] = [];
  const cache = openSummaryCache<TicketSummary>({ home, project });
  for (const id of ticketIds({ home, project })) {
    try {
      whole.push(cache.get(id, () => summarizeTicket({ home, project, id }), isFinished));
    } catch (error) {
      if (!isPitheadError(error)) throw error;
      damaged.push({ project, id, status: "damaged", problem: errorMessage(error) });
    }
  }
  cache.save();
  return [...whole.sort((a, b) => a.createdAt - b.createdAt), ...damaged];
}

export function viewTicket(ticket: TicketRef, state: TicketState = loadState(ticket)): TicketView {
  const note = (name: string): string | undefined => readNote(ticketPath(ticket, name));
  return {
    ...summarizeTicket(ticket, state),
    text: note("ticket.md") ?? "",
    plan: note("plan.md"),
    handover: note("handover.md"),
    findings: note("findings.md"),
    rulings: state.rulings,
    revisions: state.revisions,
    units: summarizeUnits(state),
    reviews: state.reviews,
  };
}
