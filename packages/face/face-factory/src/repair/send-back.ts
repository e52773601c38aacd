// Which files go to a worker again, and with what order. Nothing here reaches the disk.
import { countTokens, fill } from "@pithead/agent-kit";
import { cutText, fenceText } from "@pithead/workspace-fs";
import { structuredPatch } from "diff";
import { groupBy, lookUp, sum } from "../collections.js";
import { lastTry } from "../ledger/attempts.js";
import type { EntryOf, Fault, Spot, Step, Unit } from "../ledger/records.js";
import { hasFailed, hasRoundsLeft, repairableFaults } from "../ledger/rework.js";
import type { Ledger, RunState, SpotState } from "../ledger/state.js";
import { fateOf, levelOf, scoutedSource, viewOf } from "../ledger/views.js";
import { WHOLE_FILE_CHARACTERS } from "../orders/excerpt.js";
import { preamble } from "../orders/preamble.js";
import { type LineRange, mergeRanges, withLf } from "../text/lines.js";
import repairNote from "./repair.md";

const CHANGES_CHARACTERS = 4000;
const MAX_DIFFERING_LINES = 2000;
/** In a file too large to show, so many places at most. */
const MAX_PLACES = 20;
const LINES_AROUND = 8;
const ORDER_TOKENS = 8000;
const ANSWER_TOKENS = 150;

interface Repair {
  spots: Spot[];
  tokens: number;
  tier: Unit["tier"];
}

function repairOf(ledger: Ledger, step: Step, { file, error, lines: at }: Fault, nextId: () => string): Repair {
  const earlier = lookUp(ledger.state.byFile, file);
  const { lines } = viewOf(ledger, file, Infinity);
  const [before, after] = [withLf(scoutedSource(ledger, file).text), withLf(lines.text)];
  const { hunks = [] } =
    structuredPatch("", "", before, after, "", "", { context: 0, maxEditLength: MAX_DIFFERING_LINES }) ?? {};
  const changes = cutText(hunks.flatMap((hunk) => hunk.lines).join("\n"), CHANGES_CHARACTERS);
  const name = step === "format" ? "formatter" : step;
  const note = fill(repairNote, { step: name, error: fenceText(error, ""), changes: fenceText(changes, "diff") });

  const whole = lines.text.length <= WHOLE_FILE_CHARACTERS;
  const around = (line: number): LineRange => {
    const within = Math.max(1, Math.min(line, lines.count));
    return lines.widen({ startLine: within, endLine: within }, LINES_AROUND);
  };
  const places = [...at, ...hunks.map((hunk) => hunk.newStart), 1].slice(0, MAX_PLACES).map(around);
  const ranges = whole ? [{ startLine: 1, endLine: lines.count }] : mergeRanges(places);
  const fate = fateOf(ledger, file);
  const spots = ranges.map((range, index): Spot => {
    const own = index === 0 ? note : "Repair: another place in this file. Skip it if it is right.";
    return { id: nextId(), file, ...range, whole: whole || undefined, repair: true, note: own, fate };
  });
  const tokens = countTokens(note) + sum(ranges, (range) => countTokens(lines.show(range)) * (whole ? 1 : 2));
  return { spots, tokens, tier: earlier.some(({ unit }) => unit?.unit.tier === "main") ? "main" : "worker" };
}

/** Small files share an order, as they did the first time. */
function intoOrders(repairs: readonly Repair[]): Repair[] {
  return [...groupBy(repairs, ({ tier }) => tier).values()].flatMap((ofTier) => {
    const orders: Repair[] = [];
    for (const { spots, tokens, tier } of ofTier) {
      const last = orders.at(-1);
      if (last && last.tokens + tokens <= ORDER_TOKENS) {
        last.spots.push(...spots);
        last.tokens += tokens;
      } else orders.push({ spots: [...spots], tokens, tier });
    }
    return orders;
  });
}

/** The orders that mend what the latest attempt was blamed for, on top of the edits that are there. */
export function planRepairs(ledger: Ledger): EntryOf<"repairing"> | undefined {
  const { state } = ledger;
  const faults = repairableFaults(state);
  const step = state.blame?.step;
  if (!step || faults.length === 0) return undefined;
  let count = 0;
  const nextId = (): string => {
    while (state.spots.has(`r${++count}`));
    return `r${count}`;
  };
  const orders = intoOrders(faults.map((fault) => repairOf(ledger, step, fault, nextId)));
  const level = [...state.units.values()].reduce((top, { unit }) => Math.max(top, unit.level), 0) + 1;
  const overhead = countTokens(preamble(state.plan.job, state.plan.context));
  const units = orders.map(({ spots, tokens, tier }, index) => ({
    id: `u${state.units.size + index + 1}`,
    spots: spots.map(({ id }) => id),
    level,
    after: [],
    tier,
    inputTokens: overhead + tokens,
    outputTokens: spots.length * ANSWER_TOKENS,
  }));
  return { type: "repairing", spots: orders.flatMap(({ spots }) => spots), units };
}

/** These spots, the file's later turns, which were made for their edits, and the spots that fell with them. */
export function withFollowers(state: RunState, first: readonly SpotState[]): string[] {
  const spots = new Set(first);
  const lowest = new Map<string, number>();
  for (const each of spots) {
    const { file, id } = each.spot;
    for (const dependent of state.dependents.get(id) ?? []) if (hasFailed(dependent)) spots.add(dependent);
    if (levelOf(each) >= (lowest.get(file) ?? Infinity)) continue;
    lowest.set(file, levelOf(each));
    for (const other of lookUp(state.byFile, file)) if (levelOf(other) > levelOf(each)) spots.add(other);
  }
  return [...spots].map(({ spot }) => spot.id);
}

/** A worker that gave up may just have been a poor one, so its spots get one more, who is told what it said. */
export function planSecondOpinions(state: RunState): EntryOf<"reopened"> | undefined {
  if (lastTry(state.attempt) && !state.hasNewWork) return undefined;
  const blocked = [...state.spots.values()].filter(
    ({ spot: { file, repair }, status }) =>
      status === "blocked" && !repair && !state.repairs.byFile.has(file) && hasRoundsLeft(state, file),
  );
  return blocked.length > 0 ? { type: "reopened", spots: withFollowers(state, blocked), byUser: false } : undefined;
}
