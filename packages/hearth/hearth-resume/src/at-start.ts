import { resolveConfig, takeUpdateReminder } from "@pithead/config-resolver";
import {
  adoptHandoff,
  appendEntries,
  configDescription,
  findPlanFiles,
  isHandoffTracked,
  type Journal,
  type JournalPlace,
  type OpenedJournal,
  type Session,
} from "@pithead/hearth-journal";
import type { ReportProblem } from "@pithead/host-kit/hook";
import { errorMessage } from "@pithead/workspace-fs";
import { LAST_WORDS_BYTES, withLastWords } from "./last-words.js";
import { appendOffers, type NewOffer } from "./offers.js";
import { prune } from "./prune.js";
import { decideResume } from "./standing.js";
import { ancestorsOf, openSessions, surveyJournal } from "./survey.js";
import { BLOCK_BYTES } from "./text/frame.js";
import { PREFIX, sessionLines } from "./text/lines.js";

/** A session start that has been recorded, or has failed to be. */
export interface Start extends OpenedJournal {
  place: JournalPlace;
  key: string;
  source: "new" | "resume" | "compact";
  attended?: boolean;
  /** On a resume: the session as it was left. */
  before?: Session;
  hasUpdateCommand?: boolean;
  command?: string;
  report: ReportProblem;
}

/** However many lines go with it, the block keeps this much. */
const LEAST_BLOCK_BYTES = 4500;
const REOPENED_BYTES = 2000;

/** Housekeeping that fails must not cost the user their block. */
async function quietly(report: ReportProblem, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    report("error", errorMessage(error));
  }
}

function roomBeside(lines: readonly string[]): number {
  return Math.max(LEAST_BLOCK_BYTES, BLOCK_BYTES - LAST_WORDS_BYTES - Buffer.byteLength(lines.join("\n")));
}

async function tellOfSessions(journal: Journal, start: Start, notices: readonly string[]): Promise<string[]> {
  const { key, source, attended, before, report } = start;
  await quietly(report, () => adoptHandoff(journal));
  const survey = surveyJournal(journal);
  const { open, closures } = openSessions(survey, key);
  await quietly(report, () => appendOffers(journal, closures));
  await quietly(report, () => prune(survey, open, key));
  if (!journal.config.recovery.autoInjectPrompt) return [];

  const own = source === "new" ? undefined : survey.read(key);
  if (source === "compact") {
    return own?.origin === "own" ? [(await import("./render.js")).recap(journal, own, roomBeside(notices))] : [];
  }
  const drift = own && before ? (await import("./render.js")).reopened(journal, before, own, REOPENED_BYTES) : "";
  const decision = decideResume(open.filter(({ session }) => !own?.received.has(session.key)));
  const { block, pointers } = decision;
  const ancestors = block ? ancestorsOf(survey, block.session) : [];
  const waiting = decision.waiting.filter(({ session }) => !ancestors.includes(session));
  const lines = [drift, ...sessionLines({ ...decision, waiting })];
  const text =
    block &&
    (await (await import("./render.js")).blockFor(journal, block, ancestors, roomBeside([...lines, ...notices])));

  const delivery = (form: "block" | "line", { key: session, workedAt }: Session): NewOffer => ({
    kind: "delivered",
    session,
    workedAt,
    to: key,
    form,
    attended,
  });
  await quietly(report, () => {
    const inBlock = block ? [block.session, ...ancestors] : [];
    appendOffers(journal, [
      ...inBlock.map((session) => delivery("block", session)),
      ...pointers.map(({ session }) => delivery("line", session)),
    ]);
    if (block) appendEntries(journal, key, [{ kind: "received", from: block.session.key }]);
  });
  return [text ?? "", ...lines];
}

/** All that a starting session is told. The block comes first, since a host may show only the start. */
export async function speakAtStart(start: Start): Promise<string> {
  const { journal, problem, notice, place, command } = start;
  const { config, notices: configNotices } = resolveConfig(configDescription, place);
  const ownNotices = [
    problem &&
      `Protection is off: ${problem}. Tell the user, who can mend that or choose another folder: coalhearth configure --journal.outputDirectory <folder>`,
    notice,
    journal &&
      isHandoffTracked(journal.root, journal.directory) &&
      "Git tracks the journal's session_handoff.json, so requests recorded in it could be committed. Tell the user, who can stop that with git rm --cached.",
    ...(journal ? findPlanFiles(journal.root).notices : []),
  ].flatMap((line) => (line ? [PREFIX + line] : []));
  const mayRemind = start.hasUpdateCommand && start.attended && start.source !== "compact";
  const reminder = mayRemind ? takeUpdateReminder(configDescription, config.update, { env: place.env }) : undefined;
  const notices = [...ownNotices, ...configNotices, ...(reminder ? [reminder] : [])];
  const told: string[] = [];
  if (journal) await quietly(start.report, async () => told.push(...(await tellOfSessions(journal, start, notices))));
  return withLastWords([...told, ...notices], { language: config.language, env: place.env, command });
}
