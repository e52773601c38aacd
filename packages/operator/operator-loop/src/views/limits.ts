import type { Limits } from "../records/call.js";

type Reading = Limits["windows"][number];

/** Only a current reading has a figure. After a reset, what was used since is not known. */
export type LimitView =
  | ({ state: "current" } & Reading)
  | ({ state: "reset" } & Omit<Reading, "used">)
  | ({ state: "unread" } & Pick<Reading, "name">);

const HOUR_MS = 3_600_000;
const LENGTHS: Record<Reading["name"], number> = { "five-hour": 5 * HOUR_MS, weekly: 7 * 24 * HOUR_MS };

/** Both windows, the 5-hour one first. A reading that names no reset is over once a whole window has passed. */
export function viewLimits(readings: readonly Reading[], now: number): LimitView[] {
  return (["five-hour", "weekly"] as const).map((name): LimitView => {
    const reading = readings.findLast((one) => one.name === name);
    if (!reading) return { name, state: "unread" };
    const { used, resetsAt, seenAt } = reading;
    const over = (resetsAt ?? seenAt + LENGTHS[name]) <= now;
    return over ? { name, state: "reset", resetsAt, seenAt } : { name, state: "current", used, resetsAt, seenAt };
  });
}
