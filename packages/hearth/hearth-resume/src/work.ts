import type { Command, Request } from "@pithead/hearth-journal";
import { failingRuns, unrepeatable } from "./commands.js";
import type { Commit } from "./disk/commits.js";
import type { FileState } from "./disk/drift.js";
import type { Evidence } from "./disk/evidence.js";
import { commandsOf } from "./text/state-sections.js";

type Ran = Pick<Command, "text" | "state" | "detail" | "failedTests">;

/** What a block holds, as data and with nothing left out. It covers the sessions that this one took over, too. */
export interface Work {
  requests: (Pick<Request, "text" | "answers" | "state"> & { session: string; at: string })[];
  said: { session: string; at: string; text: string }[];
  subagents: { session: string; brief?: string; state: string; outcome?: string }[];
  summary?: string;
  plan?: { text?: string; path?: string; approved: boolean };
  folder: string;
  branch?: string;
  commits: Commit[];
  unrepeatable: Ran[];
  failingTests: Ran[];
  commands: Ran[];
  files: { path: string; state: FileState }[];
  alsoChanged: string[];
}

const ran = ({ text, state, detail, failedTests }: Command): Ran => ({ text, state, detail, failedTests });
const iso = (time: number): string => new Date(time).toISOString();

export function workOf({ ancestors, session, checkout, commits, files, unrecorded }: Evidence): Work {
  const line = [...ancestors, session];
  const plan = line.findLast((member) => member.plan)?.plan;
  const commands = commandsOf(line);
  return {
    requests: line.flatMap(({ key, requests }) =>
      requests.map(({ at, text, answers, state }) => ({ session: key, at: iso(at), text, answers, state })),
    ),
    said: line.flatMap(({ key, notes }) => notes.map(({ at, text }) => ({ session: key, at: iso(at), text }))),
    subagents: line.flatMap(({ key, subagents }) =>
      subagents.map(({ brief, state, outcome }) => ({ session: key, brief, state, outcome })),
    ),
    summary: line.findLast((member) => member.summary)?.summary,
    plan: plan && { text: plan.text, path: plan.path, approved: !plan.proposed },
    folder: checkout.folder,
    branch: checkout.head.branch,
    commits,
    unrepeatable: unrepeatable(commands).reverse().map(ran),
    failingTests: failingRuns(commands).reverse().map(ran),
    commands: [...commands, ...line.flatMap(({ openCommands }) => [...openCommands.values()])].map(ran),
    files: files.map(({ path, state }) => ({ path, state })),
    alsoChanged: unrecorded.paths,
  };
}
