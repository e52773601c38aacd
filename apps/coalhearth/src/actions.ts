import { print, printJson, progress, report, terminalSafe } from "@pithead/cli-kit";
import { adoptHandoff, type Journal, openJournal } from "@pithead/hearth-journal";
import { dismissSessions, listSessions, listUnfinished, showSession } from "@pithead/hearth-resume";
import { READERS as readers } from "@pithead/host-registry/transcripts";
import { errorMessage, PitheadError } from "@pithead/workspace-fs";
import { NOTHING_YET, sessionTable, unfinishedTable } from "./text/list.js";
import { countUp, statsText } from "./text/stats.js";

export interface ReportOptions {
  json?: boolean;
}

export interface ShowOptions extends ReportOptions {
  full?: boolean;
}

export interface ListOptions extends ReportOptions {
  all?: boolean;
}

export async function journalHere(): Promise<Journal> {
  const { journal, problem, notice } = openJournal({ cwd: process.cwd(), env: process.env });
  if (notice) progress(notice);
  if (problem)
    throw new PitheadError("NO_JOURNAL", `${problem}. Move it away, then run: coalhearth doctor`, { exitCode: 1 });
  if (!journal) throw new PitheadError("NO_PROJECT", "This folder is not in a project. Go to one, and run this again.");
  const note = await adoptHandoff(journal).catch(
    (error) => `The handoff file could not be imported: ${errorMessage(error)}`,
  );
  if (note) progress(note);
  return journal;
}

export async function show(name: string | undefined, { full, json }: ShowOptions): Promise<void> {
  const shown = await showSession(await journalHere(), { name, full, readers });
  if (json) printJson(shown ? { ...shown.handoff, work: shown.work } : null);
  else print(shown ? terminalSafe(shown.block) : NOTHING_YET);
}

export async function list(options: ListOptions): Promise<void> {
  if (!options.all) return report(options, listSessions(await journalHere(), { readers }), sessionTable);
  const { env } = process;
  const root = openJournal({ cwd: process.cwd(), env }).journal?.root;
  report(options, listUnfinished({ env, root, readers }), unfinishedTable);
}

export async function stats(options: ReportOptions): Promise<void> {
  report(options, countUp(listSessions(await journalHere(), { readers })), statsText);
}

export async function dismiss(name: string | undefined, options: ReportOptions): Promise<void> {
  const nothing = name === undefined ? "Nothing is on offer." : "That session is not on offer.";
  report(options, { dismissed: dismissSessions(await journalHere(), name, { readers }) }, ({ dismissed }) =>
    dismissed.length === 0
      ? nothing
      : dismissed.map((key) => `Dismissed ${key}. Its journal stays: coalhearth show ${key}`).join("\n"),
  );
}
