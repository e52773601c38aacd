import { createHash } from "node:crypto";
import type { Report } from "../contracts/schemas.js";
import type { Measure } from "../records/events.js";
import type { Facts } from "../records/facts.js";
import { openChain, type TicketState, type UnitState } from "../records/state.js";

export const MAX_STALLED_UNITS = 3;

function fingerprint(parts: readonly string[]): string | undefined {
  if (parts.length === 0) return undefined;
  return createHash("sha256")
    .update([...new Set(parts)].sort().join("\0"))
    .digest("hex")
    .slice(0, 16);
}

export function measureUnit(facts: Facts, report: Report): Measure {
  const red = [facts.gate, facts.suite].flatMap((check) => (check && !check.green ? [check] : []));
  const failures = [
    ...red.flatMap(({ failing }) => ["red", ...failing]),
    ...(facts.ab && facts.ab.verdict !== "GUARDS" ? [facts.ab.verdict] : []),
    ...facts.flags.skippedTests.map((path) => `skipped ${path}`),
    ...(report.status === "blocked" ? ["blocked"] : []),
  ];
  return {
    failure: fingerprint(failures),
    failing: red[0]?.counts?.failed,
    cited: fingerprint(report.findings.map(({ file, line }) => `${file}:${line}`)),
    findings: report.findings.length,
  };
}

/** Whether this unit's review found as much that is serious as an earlier one of its chain, so that mending goes nowhere. */
function reviewIsNoBetter({ reviews }: TicketState, unit: UnitState): boolean {
  const counts = reviews
    .filter(({ chain }) => chain === unit.chain)
    .map(({ findings }) => findings.filter(({ severity }) => severity === "serious").length);
  const latest = counts.pop() ?? 0;
  return reviews.at(-1)?.unit === unit.number && counts.some((count) => count > 0 && count <= latest);
}

/**
 * Decided from the facts, since a judge can always hope. Something must be new: a finished step, a tree or findings.
 * While something fails, the failure must have changed too. A unit that we ourselves cut short counts neither way.
 */
export function madeProgress(state: TicketState, unit: UnitState, done: boolean): boolean | undefined {
  if (reviewIsNoBetter(state, unit)) return false;
  const earlier = state.units.slice(0, unit.number - 1);
  const { failure, failing, cited } = unit.measure ?? {};
  const newTree = unit.treeAfter !== unit.treeBefore && !earlier.some(({ treeAfter }) => treeAfter === unit.treeAfter);
  const newFindings = cited !== undefined && !earlier.some(({ measure }) => measure?.cited === cited);
  const newStep = done && !openChain(state)?.done.includes(unit.step);
  const failures = earlier.flatMap(({ measure, chain }) => (measure?.failure && chain === unit.chain ? [measure] : []));
  const fewer = failing !== undefined && failures.every((old) => failing < (old.failing ?? 0));
  const failureMoved = failures.length > 0 && (fewer || !failures.some((old) => old.failure === failure));
  // A chain's first step is new each time that one is voided and begun again, so there only findings count.
  const advanced = newStep && unit.chain === earlier.at(-1)?.chain;
  const progress = failure ? newTree && failureMoved : newTree || advanced || (done && newFindings);
  const cutShort = unit.interrupted === "killed" || unit.interrupted === "aborted";
  return !progress && cutShort ? undefined : progress;
}
