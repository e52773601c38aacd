import { maskSecrets } from "@pithead/workspace-fs";
import { sum } from "../collections.js";
import type { RunState } from "../ledger/state.js";
import { boundOf, soloEstimate } from "../wallet/wallet.js";
import type { Receipt } from "./receipt-schema.js";

type Tally = Pick<Receipt, "spots" | "skipped" | "flagged" | "quarantined" | "findings">;

function statusOf({ plan, spots, attempt, stop, open }: RunState): Receipt["status"] {
  if (spots.size === 0) return "no-matches";
  if (attempt?.phase === "applied") return "applied";
  if (attempt && attempt.phase !== "undone") return "applying";
  if (stop) return stop.cause === "gate-red" || stop.cause === "too-costly" ? "refused" : "paused";
  if (attempt) return "rolled-back";
  if (open.size > 0) return "open";
  return plan.job.shape === "holistic" ? "reported" : "ready";
}

function tally({ spots, attempt }: RunState): Tally {
  const lists: Omit<Tally, "spots"> = { skipped: [], flagged: [], quarantined: [], findings: [] };
  const listFor = {
    skip: lists.skipped,
    flag: lists.flagged,
    quarantine: lists.quarantined,
    blocked: lists.quarantined,
    finding: lists.findings,
  };
  const missed = new Map(attempt?.flagged.map(({ spot, reason }) => [spot, reason]));
  const kept = new Set(attempt?.kept.map(({ file }) => file));
  let [applied, pending] = [0, 0];
  for (const { spot, status, reason } of spots.values()) {
    const trouble = missed.get(spot.id) ?? (kept.has(spot.file) ? "its file was not rolled back" : undefined);
    if (status === "open") pending++;
    else if (status !== "edit" || trouble) {
      const [list, why] = status === "edit" ? [lists.flagged, trouble] : [listFor[status], reason];
      list.push({ spot: spot.id, file: spot.file, line: spot.startLine, reason: maskSecrets(why ?? "") });
    } else if (attempt?.phase === "applied") applied++;
    else pending++;
  }
  const skipped = lists.skipped.length + lists.findings.length;
  const [flagged, quarantined] = [lists.flagged.length, lists.quarantined.length];
  return { spots: { found: spots.size, applied, skipped, flagged, quarantined, pending }, ...lists };
}

function gateOf({ plan, attempt, baseline }: RunState): Pick<Receipt, `gate${"" | "Command" | "Before" | "Output"}`> {
  const command = attempt?.gate ?? plan.job.gate;
  if (command === undefined) return { gate: "none" };
  const before = baseline?.command === command ? baseline : undefined;
  return {
    gate: attempt?.gateResult?.status ?? "not-run",
    gateCommand: maskSecrets(command),
    gateBefore: before?.status,
    gateOutput: (attempt ? attempt.gateResult : before)?.output || undefined,
  };
}

function nextCommand(state: RunState, status: Receipt["status"], id: string | undefined): string | undefined {
  const { stop, plan, attempt } = state;
  const budget = stop?.neededUsd === undefined ? "" : ` --max-cost ${stop.neededUsd.toFixed(2)}`;
  const conducted = plan.labels.route === "conductor";
  const hasWorkLeft = status === "rolled-back" && state.open.size > 0;
  if (status === "open" || status === "paused" || status === "refused" || hasWorkLeft) {
    return `coalface ${conducted ? "orders" : "resume"}${budget} --run ${id}`;
  }
  const retryable =
    status === "rolled-back" &&
    attempt?.undo?.cause !== "all-or-nothing" &&
    [...state.spots.values()].some((spot) => spot.status === "edit");
  return status === "ready" || retryable ? `coalface apply --run ${id}` : undefined;
}

/** The account of a run, from its log alone. */
export function buildReceipt(state: RunState, id?: string): Receipt {
  const { plan, attempt, spent, pace } = state;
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
    ok: applied + skipped === found && violations.length === 0 && !rolledBack,
    task: maskSecrets(plan.job.task),
    shape: plan.job.shape ?? "flat",
    pipeline: units.length > 1 && levels === units.length,
    labels: plan.labels,
    ...counted,
    files: {
      searched: plan.searched,
      withSpots: plan.files.length,
      changed: attempt?.phase === "applied" ? attempt.writes.length : 0,
    },
    ...gateOf(state),
    rolledBack,
    rollback: attempt?.undo && { cause: attempt.undo.cause, detail: attempt.undo.detail, kept: attempt.kept },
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
