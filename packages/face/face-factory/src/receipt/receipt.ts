import { maskSecrets } from "@pithead/workspace-fs";
import { sum } from "../collections.js";
import { landedWrites, lastTry } from "../ledger/attempts.js";
import { hasFailed, isFinished, repairableFaults } from "../ledger/rework.js";
import type { RunState } from "../ledger/state.js";
import { boundOf, soloEstimate } from "../wallet/wallet.js";
import type { Receipt } from "./receipt-schema.js";

type Tally = Pick<Receipt, "spots" | "skipped" | "flagged" | "quarantined" | "blocked" | "findings">;

const CHANGED_MEANWHILE = "something else changed its file during the gate. If the gate formats, give that as --format";
const CHANGED_OR_UNDONE = "its edit was taken out during the formatter, or its file changed during the gate";

function statusOf(state: RunState): Receipt["status"] {
  const { plan, spots, attempt, stop, open, hasNewWork } = state;
  if (spots.size === 0) return "no-matches";
  if (isFinished(state)) return "applied";
  if (attempt?.phase === "applying" || attempt?.phase === "undoing") return "applying";
  if (stop) return stop.cause === "gate-red" || stop.cause === "too-costly" ? "refused" : "paused";
  if (attempt && !hasNewWork) return attempt.phase === "applied" ? "applied" : "rolled-back";
  if (open.size > 0) return "open";
  return plan.job.shape === "holistic" ? "reported" : "ready";
}

function tally({ spots, attempt, plan, reworkedFiles }: RunState): Tally {
  const lists: Required<Omit<Tally, "spots">> = {
    skipped: [],
    flagged: [],
    quarantined: [],
    blocked: [],
    findings: [],
  };
  const listFor = {
    skip: lists.skipped,
    flag: lists.flagged,
    quarantine: lists.quarantined,
    blocked: lists.blocked,
    finding: lists.findings,
  };
  const isApplied = attempt?.phase === "applied";
  const missed = new Map(attempt?.flagged.map(({ spot, reason }) => [spot, reason]));
  const whyChanged = attempt?.format === undefined ? CHANGED_MEANWHILE : CHANGED_OR_UNDONE;
  const troubled = new Map([
    ...(lastTry(attempt)?.kept ?? []).map(({ file }) => [file, "its file was not rolled back"] as const),
    ...(isApplied ? (attempt.changed ?? []) : []).map((file) => [file, whyChanged] as const),
  ]);
  const excepted = new Set(isApplied ? attempt.excepted : []);
  const held = new Set(attempt?.held?.map(({ file }) => file));
  let [applied, pending] = [0, 0];
  for (const { spot, status, reason } of spots.values()) {
    if (spot.repair) continue;
    const add = (list: Tally["skipped"], why: string = ""): unknown =>
      list.push({ spot: spot.id, file: spot.file, line: spot.startLine, reason: maskSecrets(why) });
    const isReworked = reworkedFiles.has(spot.file);
    const trouble = missed.get(spot.id) ?? troubled.get(spot.file);
    if (excepted.has(spot.file) && !isReworked) add(lists.skipped, "left out by --except");
    else if (status === "open") pending++;
    else if (status !== "edit") add(listFor[status], reason);
    else if (trouble) add(lists.flagged, trouble);
    else if (isApplied && !isReworked && !held.has(spot.file)) applied++;
    else pending++;
  }
  const quarantined = [...lists.quarantined, ...lists.blocked];
  const skipped = lists.skipped.length + lists.findings.length;
  const counts = { applied, skipped, flagged: lists.flagged.length, quarantined: quarantined.length, pending };
  return { spots: { found: plan.spots.length, ...counts }, ...lists, quarantined };
}

function gateOf(state: RunState): Pick<Receipt, `gate${"" | "Command" | "Before" | "Chain" | "Output"}`> {
  const { plan, baseline } = state;
  const attempt = lastTry(state.attempt);
  const command = attempt?.gate ?? plan.job.gate;
  if (command === undefined) return { gate: "none" };
  const before = baseline?.command === command ? baseline : undefined;
  const refusal = state.stop?.cause === "gate-red" ? before : undefined;
  const shown = attempt ? attempt.gateResult : refusal;
  return {
    gate: attempt?.gateResult?.status ?? "not-run",
    gateCommand: maskSecrets(command),
    gateBefore: before?.status,
    gateChain: state.gateStartsRed ? undefined : before?.chain,
    gateOutput: shown?.output || undefined,
  };
}

function filesOf({ plan, attempt }: RunState): Receipt["files"] {
  const writes = landedWrites(attempt);
  const moved = writes.filter(({ of, after }) => of && after).length;
  const gone = writes.filter(({ before, after }) => before && !after).length;
  return {
    searched: plan.searched,
    withSpots: plan.files.length,
    changed: writes.filter(({ before, after }) => String(before) !== String(after)).length - moved,
    moved: moved || undefined,
    deleted: gone - moved || undefined,
  };
}

function heldBack({ attempt, byFile }: RunState): Receipt["heldBack"] {
  const { held = [], excepted = [] } = lastTry(attempt) ?? {};
  const byUser = new Set(excepted);
  return held.filter(({ file }) => !byUser.has(file) && byFile.get(file)?.some(({ status }) => status === "edit"));
}

function nextCommand(state: RunState, status: Receipt["status"], id: string | undefined): string | undefined {
  const { stop, plan, blame } = state;
  const attempt = lastTry(state.attempt);
  const budget = stop?.neededUsd === undefined ? "" : ` --max-cost ${stop.neededUsd.toFixed(2)}`;
  const conducted = plan.labels.route === "conductor";
  const isUndone = attempt?.phase === "undone";
  const hasWorkLeft = isUndone && (state.open.size > 0 || repairableFaults(state).length > 0);
  if (status === "open" || status === "paused" || status === "refused" || hasWorkLeft) {
    return `coalface ${conducted ? "orders" : "resume"}${budget} --run ${id}`;
  }
  if (status === "ready") return `coalface apply --run ${id}`;
  const spots = [...state.spots.values()];
  const isBlamed = Boolean(blame?.faults.length) && attempt?.undo?.cause !== "requested";
  if (
    isUndone &&
    isBlamed &&
    !attempt.partial &&
    !plan.job.allOrNothing &&
    plan.files.length > (blame?.faults.length ?? 0)
  ) {
    return `coalface apply --partial --run ${id}`;
  }
  const hasFailures =
    isBlamed || spots.some((each) => each.status === "open" || (hasFailed(each) && !each.spot.repair));
  const mayApplyAgain =
    isUndone && !isBlamed && attempt.undo?.cause !== "all-or-nothing" && spots.some((each) => each.status === "edit");
  if (mayApplyAgain) return `coalface apply --run ${id}`;
  return hasFailures && plan.units.length > 0 ? `coalface retry --run ${id}` : undefined;
}

/** The account of a run, from its log alone. */
export function buildReceipt(state: RunState, id?: string): Receipt {
  const { plan, attempt, spent, pace, blame } = state;
  const last = lastTry(attempt);
  const status = statusOf(state);
  const counted = tally(state);
  const units = [...state.units.values()];
  const levels = new Set(plan.units.map((unit) => unit.level)).size;
  const { found, applied, skipped } = counted.spots;
  const violations = attempt?.violations ?? [];
  const rolledBack = attempt?.phase === "undone";
  const priced = spent.usdKnown && (plan.estimate.swarmUsd !== undefined || spent.input > 0);
  return {
    version: 1,
    run: id,
    status,
    ok: applied + skipped === found && violations.length === 0 && last?.phase !== "undone",
    task: maskSecrets(plan.job.task),
    shape: plan.job.shape ?? "flat",
    pipeline: plan.units.length > 1 && levels === plan.units.length,
    labels: plan.labels,
    ...counted,
    heldBack: heldBack(state),
    blame: blame && { step: blame.step, faults: blame.faults, output: blame.output || undefined },
    repairs: [...state.repairs.byFile].map(([file, { total }]) => ({ file, rounds: total })),
    doubled: state.doubled,
    files: filesOf(state),
    ...gateOf(state),
    rolledBack,
    rollback: last?.undo && { cause: last.undo.cause, detail: last.undo.detail, kept: last.kept },
    copies: state.copies.size > 0 ? [...state.copies.values()] : undefined,
    stop: state.stop,
    workers: {
      units: units.length,
      done: units.length - state.open.size,
      calls: sum(units, (unit) => unit.orders),
      reworkedSpots: state.reworked,
      lost: state.lost,
      onMain: plan.units.filter((unit) => unit.tier === "main").length,
    },
    waves: {
      count: Math.max(Math.ceil(pace.waves - 1e-9), Math.min(levels, state.returned)),
      width: pace.width,
      limit: pace.limit,
      rateLimits: pace.rateLimits,
      narrowedFrom: plan.estimate.narrowedFrom,
    },
    tokens: { input: spent.input, output: spent.output, estimated: !spent.tokensExact },
    cost: {
      usd: priced ? spent.usd : undefined,
      estimated: !spent.usdExact,
      soloUsd: soloEstimate(state),
      boundUsd: priced ? boundOf(state) : undefined,
    },
    violations,
    unread: plan.unread,
    ...attempt?.afterword,
    friction: [...state.friction],
    next: nextCommand(state, status, id),
  };
}
