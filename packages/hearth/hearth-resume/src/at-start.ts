import { resolveConfig, takeUpdateReminder } from "@pithead/config-resolver";
import {
  adoptHandoff,
  configDescription,
  findPlanFiles,
  isHandoffTracked,
  type Journal,
} from "@pithead/hearth-journal";
import { withLastWords } from "./last-words.js";
import { appendOffers } from "./offers.js";
import { prune } from "./prune.js";
import { openSessions, surveyJournal } from "./survey.js";
import { PREFIX } from "./text/lines.js";
import { quietly, type Start } from "./voice.js";

/** Most starts have nothing to tell, and learn that without loading the code that would. */
async function lookAtSessions(journal: Journal, start: Start, notices: readonly string[]): Promise<string[]> {
  const { key, source, report } = start;
  await quietly(report, () => adoptHandoff(journal));
  const survey = surveyJournal(journal);
  const { open, closures } = openSessions(survey, key);
  await quietly(report, () => appendOffers(journal, closures));
  await quietly(report, () => prune(survey, open, key));
  if (!journal.config.recovery.autoInjectPrompt || (open.length === 0 && source === "new")) return [];
  const logs = survey.logs.filter((log) => open.some(({ session }) => session.key === log.key));
  return (await import("./render.js")).tellOfSessions({ ...survey, logs }, start, notices);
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
  if (journal) await quietly(start.report, async () => told.push(...(await lookAtSessions(journal, start, notices))));
  return withLastWords([...told, ...notices], { language: config.language, env: place.env, command });
}
