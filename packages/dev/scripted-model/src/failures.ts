import type { Turn } from "./script.js";

const HOUR_MS = 3_600_000;
const PREFIX = "anthropic-ratelimit-unified";

interface Windows {
  /** From 0 to 1. At 1 the request counts as rejected. */
  fiveHour: number;
  weekly?: number;
  /** Epoch milliseconds: the end of the five-hour window. Default: in four hours. */
  resetsAt?: number;
}

/** The headers by which a Claude subscription reports its windows. Claude Code reads them only in subscription mode. */
export function limitHeaders(windows: Windows): Record<string, string> {
  const { fiveHour, weekly = 0.4, resetsAt = Date.now() + 4 * HOUR_MS } = windows;
  const seconds = (milliseconds: number): string => String(Math.floor(milliseconds / 1000));
  const status = fiveHour >= 1 ? "rejected" : "allowed";
  return {
    [`${PREFIX}-status`]: status,
    [`${PREFIX}-reset`]: seconds(resetsAt),
    [`${PREFIX}-representative-claim`]: "five_hour",
    [`${PREFIX}-5h-utilization`]: String(fiveHour),
    [`${PREFIX}-5h-reset`]: seconds(resetsAt),
    [`${PREFIX}-5h-status`]: status,
    [`${PREFIX}-7d-utilization`]: String(weekly),
    [`${PREFIX}-7d-reset`]: seconds(resetsAt + 72 * HOUR_MS),
    [`${PREFIX}-overage-status`]: "rejected",
  };
}

/** Turns that fail. Each protocol words them as its provider does. */
export const failures = {
  rateLimit: (): Turn => ({ error: { status: 429, message: "Rate limit reached" } }),
  login: (): Turn => ({ error: { status: 401, message: "Invalid API key" } }),
  overloaded: (): Turn => ({ error: { status: 529, message: "Overloaded" } }),
  billing: (): Turn => ({ error: { status: 400, kind: "billing" } }),
  usageLimit: (resetsAt: number = Date.now() + 4 * HOUR_MS): Turn => ({
    error: { status: 429, kind: "usage-limit", resetsAt },
    headers: limitHeaders({ fiveHour: 1, resetsAt }),
  }),
};
