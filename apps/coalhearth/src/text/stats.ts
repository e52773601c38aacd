import { formatTable } from "@pithead/cli-kit";
import type { SessionSummary, Standing } from "@pithead/hearth-resume";
import { NOTHING_YET, STATE_NAMES } from "./list.js";

/** Of the sessions that are still stored. */
export interface Stats {
  sessions: number;
  byState: Partial<Record<Standing, number>>;
  byHost: Record<string, number>;
  steps: number;
  files: number;
  subagents: number;
  resumes: { blocksDelivered: number; takenOver: number; dismissed: number; onOffer: number };
}

function tally(names: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries(counts);
}

export function countUp(all: readonly SessionSummary[]): Stats {
  // `/coalhearth:stats` shows this to a model, which a clone's text must not reach.
  const sessions = all.filter(({ origin }) => origin !== "foreign");
  const sum = (of: (session: SessionSummary) => number | boolean): number =>
    sessions.reduce((total, session) => total + Number(of(session)), 0);
  return {
    sessions: sessions.length,
    byState: tally(sessions.map(({ state }) => state)),
    byHost: tally(sessions.map(({ host }) => host)),
    steps: sum(({ steps }) => steps),
    files: sum(({ files }) => files),
    subagents: sum(({ subagents }) => subagents),
    resumes: {
      blocksDelivered: sum(({ deliveries }) => deliveries),
      takenOver: sum(({ retired }) => retired === "taken over"),
      dismissed: sum(({ retired }) => retired === "dismissed"),
      onOffer: sum(({ offered, state }) => offered && state !== "working"),
    },
  };
}

export function statsText({ sessions, byState, byHost, steps, files, subagents, resumes }: Stats): string {
  if (sessions === 0) return NOTHING_YET;
  const states = Object.entries(byState).map(([state, count]) => `${STATE_NAMES[state as Standing]} ${count}`);
  const hosts = Object.entries(byHost).map(([host, count]) => `${host} ${count}`);
  return formatTable([
    ["Sessions stored", `${sessions} (${states.join(", ")})`],
    ["Agents", hosts.join(", ")],
    ["Steps journalled", String(steps)],
    ["Files changed", String(files)],
    ["Subagents", String(subagents)],
    ["Recovery blocks delivered", String(resumes.blocksDelivered)],
    ["Taken over by a later session", String(resumes.takenOver)],
    ["Dismissed", String(resumes.dismissed)],
    ["On offer now", String(resumes.onOffer)],
  ]);
}
