import { formatTable } from "@pithead/cli-kit";
import type { SessionSummary, Standing } from "@pithead/hearth-resume";
import { cutText, oneLine } from "@pithead/workspace-fs";

export const NOTHING_YET =
  "No work has been journalled in this project yet. To check the hooks, run: coalhearth doctor";

export const STATE_NAMES: Record<Standing, string> = {
  working: "at work",
  uncertain: "may still be running",
  interrupted: "interrupted",
  limit: "hit a limit",
  error: "API error",
  cancelled: "cancelled",
  finished: "finished",
  empty: "no work",
};

const ORIGINS = { own: undefined, foreign: "another install's", imported: "imported" };

function describeState({ state, origin, offered, retired }: SessionSummary): string {
  const offer = offered && state !== "working" ? "on offer" : retired;
  return [STATE_NAMES[state], ORIGINS[origin], offer].filter(Boolean).join(", ");
}

export function sessionTable(sessions: readonly SessionSummary[]): string {
  if (sessions.length === 0) return NOTHING_YET;
  const rows = sessions.map((summary) => [
    summary.session,
    summary.lastActive.slice(0, 16).replace("T", " "),
    describeState(summary),
    String(summary.files),
    cutText(oneLine(summary.goal ?? ""), 50),
  ]);
  return formatTable(rows, { header: ["Session", "Last active (UTC)", "State", "Files", "Goal"], alignRight: [3] });
}
