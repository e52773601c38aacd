import type { Stop } from "./records.js";
import type { RunState } from "./state.js";

const NO_SERVICE =
  /\bE(?:CONN\w+|NOTFOUND|AI_AGAIN|TIMEDOUT|NETUNREACH|HOSTUNREACH)\b|connection (?:error|refused|reset)|(?:unable|failed) to connect|could not resolve|fetch failed|bad gateway|service unavailable|internal server error|\b(?:HTTP|status|error):? 5\d\d\b/i;

/** One unit that kills its workers is that unit's trouble. Several in a row, or the network's words, are nobody's. */
export function outageOf({ losses }: RunState): Stop | undefined {
  const last = losses.at(-1);
  if (!last || losses.length < 2) return undefined;
  const isWide = losses.length >= 3 && losses.some(({ unit }) => unit !== last.unit);
  return isWide || NO_SERVICE.test(last.reason) ? { cause: "outage", detail: last.reason } : undefined;
}

/** Opens again whatever was given up since a worker last answered. */
export function forgiveLosses(state: RunState): void {
  for (const { unit, failed } of state.losses.splice(0)) {
    unit.deaths = 0;
    for (const spot of failed) {
      Object.assign(spot, { status: "open", reason: undefined });
      if (spot.unit) state.open.add(spot.unit);
    }
  }
}
