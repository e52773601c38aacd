import { ago } from "@pithead/workspace-fs/internal/format";
import type { HookActivity, HookProblem } from "../hook/activity.js";
import type { Finding } from "../host.js";

const RECENT_DAYS = 7;
const SHOWN = 3;
const MINUTE = 60_000;

export function recentProblems(
  activity: HookActivity | undefined,
  kind: HookProblem["kind"],
  now: number,
): HookProblem[] {
  const since = now - RECENT_DAYS * 24 * 60 * MINUTE;
  return activity?.problems.filter((problem) => problem.kind === kind && problem.at >= since) ?? [];
}

function summarise(topic: string, problems: readonly HookProblem[], now: number, advice: string): Finding[] {
  const newest = new Map(problems.map(({ event, message, at }) => [`${event}: ${message}`, at]));
  const lines = [...newest]
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHOWN)
    .map(([text, at]) => `\n${text} (${ago(at, now)})`);
  const message = `${problems.length} in the last ${RECENT_DAYS} days${advice}:${lines.join("")}`;
  return problems.length > 0 ? [{ level: "warning", topic, message }] : [];
}

export function activityFindings(activity: HookActivity | undefined, now: number): Finding[] {
  const fired = activity?.lastFired;
  return [
    fired
      ? { level: "ok", topic: "last hook", message: `${fired.event}, ${ago(fired.at, now)}, in ${fired.latencyMs} ms` }
      : { level: "warning", topic: "last hook", message: "none yet. Start a new session, then check again." },
    ...summarise("errors", recentProblems(activity, "error", now), now, ""),
    ...summarise("skipped", recentProblems(activity, "skipped", now), now, ", so the host may have changed"),
  ];
}
