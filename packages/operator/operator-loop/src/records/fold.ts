import { afterStep, inFullChain, isQuick } from "../chains.js";
import type { Call } from "./call.js";
import type { EventOf, TicketEvent } from "./events.js";
import { standingReview, wasReviewed } from "./review.js";
import { currentUnit, openChain, type TicketState, type UnitState, workingUnitNumber } from "./state.js";

/** Endings that leave the session whole. */
const RESUMABLE: readonly Call["outcome"][] = ["done", "usage-limit", "rate-limited", "budget", "login", "billing"];

function unitOf(state: TicketState, number: number): UnitState {
  const unit = state.units[number - 1];
  if (!unit) throw new RangeError(`unit ${number} was never planned`);
  return unit;
}

function dropPlannedUnit(state: TicketState): void {
  if (state.units.at(-1)?.phase === "planned") state.droppedUnit = state.units.pop();
}

function liftHalt(state: TicketState): void {
  if (!state.halt) return;
  if (state.conversation) state.conversation.failures = 0;
  Object.assign(state, { liftedHalt: state.halt, halt: undefined, owesNotice: false, stalled: 0 });
}

function startCall(state: TicketState, { id, role, session, agent, at }: EventOf<"call-started">): void {
  state.openCall = { id, role, session, agent, startedAt: at };
  const earlier = state.conversation?.role === role ? state.conversation : undefined;
  if (earlier?.session === session) return;
  const { strikes = 0, failures = 0 } = earlier ?? {};
  state.conversation = { role, session, agent, resumable: false, sessionCostUsd: 0, strikes, failures };
}

function endCall(state: TicketState, { call, at }: EventOf<"call-ended">): void {
  state.openCall = undefined;
  state.calls.push({ ...call, unit: workingUnitNumber(state), endedAt: at });
  const resumable = RESUMABLE.includes(call.outcome);
  const unit = currentUnit(state);
  if (unit && call.role === "execute" && !resumable && call.outcome !== "session-missing") {
    unit.interrupted = call.outcome;
  }
  const { conversation } = state;
  if (!conversation) return;
  conversation.resumable = resumable;
  conversation.sessionCostUsd = call.sessionCostUsd ?? conversation.sessionCostUsd;
  if (call.outcome === "failed" || call.outcome === "timeout") conversation.failures++;
}

function startUnit(state: TicketState, { unit: number, head, tree, lease, at }: EventOf<"unit-started">): void {
  if (state.droppedUnit?.number === number && state.units.length === number - 1) state.units.push(state.droppedUnit);
  const unit = unitOf(state, number);
  const open = openChain(state);
  if (!open) state.chains.push({ number: state.chains.length + 1, kind: unit.kind, base: head, done: [] });
  else if (open.kind !== unit.kind) Object.assign(open, inFullChain(open), { seen: undefined, beganAs: open.kind });
  const chain = state.chains.length;
  Object.assign(unit, { phase: "started", chain, startedAt: at, treeBefore: tree, lease, byUser: lease !== undefined });
  Object.assign(state, { tree, editsInvited: false });
}

function recordFacts(state: TicketState, { unit: number, tree, measure }: EventOf<"facts-recorded">): void {
  const unit = Object.assign(unitOf(state, number), { treeAfter: tree, measure });
  if (unit.phase === "reported") unit.phase = "measured";
  state.tree = tree;
  const chain = openChain(state);
  // The user's own session is behind no door, so there the gate and the A/B alone speak.
  if (chain && isQuick(chain.kind) && (unit.openedBy || unit.byUser))
    chain.seen = measure.failure ? "failing" : "passing";
}

function addReview(state: TicketState, { v: _v, type: _type, findings, ...review }: EventOf<"reviewed">): void {
  const chain = state.chains.length;
  const earlier = review.unavailable === undefined ? standingReview(state, chain) : undefined;
  for (const finding of earlier?.findings ?? []) if (finding.state === "open") finding.state = "reworked";
  const stated = findings.map((one) => ({ ...one, ...(one.severity === "serious" && { state: "open" as const }) }));
  state.reviews.push({ ...review, chain, findings: stated });
  state.conversation = undefined;
}

function judgeUnit(state: TicketState, event: EventOf<"unit-judged">): void {
  const { unit: number, decision, done, progress, answers = [], at } = event;
  const findings = standingReview(state, state.chains.length)?.findings;
  for (const { finding, answer } of answers)
    Object.assign(findings?.[finding - 1] ?? {}, { state: "answered", answer });
  const unit = Object.assign(unitOf(state, number), { phase: "judged", decision, done, progress, judgedAt: at });
  const chain = openChain(state);
  if (chain) chain.done = [...afterStep(chain, unit.step, done).done];
  if (progress !== undefined) state.stalled = progress ? 0 : state.stalled + 1;
  if (decision !== "continue" && decision !== "halt") state.closing = { decision, unit: number, commitTries: 0 };
  Object.assign(state, { conversation: undefined, liftedHalt: undefined });
}

function halt(state: TicketState, { cause, question, at }: EventOf<"halted">): void {
  Object.assign(state, { halt: { cause, question, at }, owesNotice: cause !== "user" });
  if (cause === "workspace" || cause === "commit") state.editsInvited = true;
  if (cause === "commit" && state.closing) state.closing.commitTries = 0;
  if (cause !== "contract") return;
  const unit = currentUnit(state);
  if (unit && state.conversation?.role === "execute") unit.interrupted = "broken-report";
  state.conversation = undefined;
}

/** What was decided before a ruling, and not yet begun, is decided again with it. */
function rule(state: TicketState, { text, relayed = false, allowFewerTests, at }: EventOf<"ruled">): void {
  state.rulings.push({ text, at, relayed, question: state.halt?.question });
  if (allowFewerTests) state.fewerTestsAllowed = true;
  if (!state.closing?.commitTries && state.closing?.decision !== "void") state.closing = undefined;
  const role = state.conversation?.role;
  if (role === "plan" || role === "judge" || role === "review") state.conversation = undefined;
  dropPlannedUnit(state);
  liftHalt(state);
}

function apply(state: TicketState, event: TicketEvent): void {
  switch (event.type) {
    case "created":
      Object.assign(state, { title: event.title, createdAt: event.at });
      break;
    case "workspace-opened":
      state.workspace = { mode: event.mode, branch: event.branch, base: event.base };
      break;
    case "call-started":
      startCall(state, event);
      break;
    case "call-ended":
      endCall(state, event);
      break;
    case "answer-refused": {
      const { conversation } = state;
      if (!conversation) break;
      Object.assign(conversation, { strikes: conversation.strikes + 1, deviations: event.deviations });
      state.refusedAnswers.push({
        unit: workingUnitNumber(state),
        role: conversation.role,
        deviations: event.deviations,
      });
      break;
    }
    case "unit-planned": {
      const { unit: number, kind, step, title } = event;
      if (number !== state.units.length + 1) throw new RangeError(`unit ${number} is out of order`);
      state.units.push({ number, kind, step, title, phase: "planned", byUser: false });
      state.conversation = undefined;
      break;
    }
    case "unit-started":
      startUnit(state, event);
      break;
    case "lease-renewed":
      Object.assign(unitOf(state, event.unit), { lease: event.lease, byUser: true });
      break;
    case "lease-ended":
      Object.assign(unitOf(state, event.unit), { lease: undefined }, !event.untouched && { interrupted: event.reason });
      break;
    case "checkpointed":
      state.tree = event.tree;
      break;
    case "unit-reported": {
      const unit = unitOf(state, event.unit);
      Object.assign(unit, { phase: "reported", lease: undefined, reportedUnder: unit.lease?.id });
      state.conversation = undefined;
      break;
    }
    case "edits-undone": {
      const unit = unitOf(state, event.unit);
      unit.undone = [...new Set([...(unit.undone ?? []), ...event.paths])];
      break;
    }
    case "source-opened":
      unitOf(state, event.unit).openedBy = event.failing;
      break;
    case "facts-recorded":
      recordFacts(state, event);
      break;
    case "reviewed":
      addReview(state, event);
      break;
    case "unit-judged":
      judgeUnit(state, event);
      break;
    case "verdict-withdrawn":
      dropPlannedUnit(state);
      Object.assign(unitOf(state, event.unit), { phase: "measured", decision: undefined });
      state.closing = undefined;
      break;
    case "commit-started":
      if (state.closing) state.closing.commitTries++;
      break;
    case "chain-closed":
      Object.assign(openChain(state) ?? {}, {
        outcome: event.outcome,
        commit: event.commit,
        reviewed: event.commit && wasReviewed(state, state.units[(state.closing?.unit ?? 0) - 1]?.treeAfter),
      });
      Object.assign(state, {
        finishing: state.closing?.decision === "ready",
        closing: undefined,
        tree: undefined,
        editsInvited: false,
      });
      break;
    case "ready":
      Object.assign(state, { stage: "ready", reachedReady: true, finishing: false, halt: undefined, owesNotice: true });
      break;
    case "halted":
      halt(state, event);
      break;
    case "notified":
      state.owesNotice = false;
      break;
    case "ruled":
      rule(state, event);
      break;
    case "resumed":
      liftHalt(state);
      break;
    case "revised":
      state.revisions.push(event.text);
      Object.assign(state, { stage: "open", owesNotice: false, stalled: 0 });
      break;
    case "closed":
      Object.assign(state, { stage: "closed", halt: undefined, owesNotice: false });
      break;
  }
}

/** Throws a RangeError when an event speaks of something that no earlier one made. */
export function foldEvents(events: readonly TicketEvent[]): TicketState {
  if (events[0]?.type !== "created") throw new RangeError("its first event is missing");
  const state: TicketState = {
    title: "",
    createdAt: 0,
    updatedAt: events.at(-1)?.at ?? 0,
    stage: "open",
    reachedReady: false,
    chains: [],
    units: [],
    calls: [],
    refusedAnswers: [],
    reviews: [],
    finishing: false,
    stalled: 0,
    owesNotice: false,
    rulings: [],
    fewerTestsAllowed: false,
    revisions: [],
  };
  for (const event of events) apply(state, event);
  return state;
}
