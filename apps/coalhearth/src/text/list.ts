import { formatTable } from "@pithead/cli-kit";
import type { Candidate, SessionSummary, Standing, UnfinishedWork } from "@pithead/hearth-resume";
import { cutText, oneLine } from "@pithead/workspace-fs";

export const NOTHING_YET =
  "No work has been journalled in this project yet. To check the hooks, run: coalhearth doctor\nFor a session from before the install, run: coalhearth handoff";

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

const minuteOf = ({ lastActive }: { lastActive: string }): string => lastActive.slice(0, 16).replace("T", " ");
const goalOf = ({ goal = "" }: { goal?: string }): string => cutText(oneLine(goal), 50);

export function sessionTable(sessions: readonly SessionSummary[]): string {
  if (sessions.length === 0) return NOTHING_YET;
  const rows = sessions.map((summary) => [
    summary.session,
    minuteOf(summary),
    describeState(summary),
    String(summary.files),
    goalOf(summary),
  ]);
  return formatTable(rows, { header: ["Session", "Last active (UTC)", "State", "Files", "Goal"], alignRight: [3] });
}

export function unfinishedTable(all: readonly UnfinishedWork[]): string {
  if (all.length === 0) return "No project has unfinished work.";
  const rows = all.map((work) => [work.project, work.session, minuteOf(work), STATE_NAMES[work.state], goalOf(work)]);
  return formatTable(rows, { header: ["Folder", "Session", "Last active (UTC)", "State", "Goal"] });
}

export function candidateTable(candidates: readonly Candidate[]): string {
  if (candidates.length === 0) return "No agent has worked in this project yet.";
  const rows = candidates.map((each) => [
    each.session,
    minuteOf(each),
    each.journalled ? "journal" : "transcript",
    goalOf(each),
  ]);
  return formatTable(rows, { header: ["Session", "Last active (UTC)", "From", "Goal"] });
}
