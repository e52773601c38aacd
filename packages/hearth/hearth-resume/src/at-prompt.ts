import { type Journal, readSession, type Session } from "@pithead/hearth-journal";
import { foldLog, readLog } from "@pithead/hearth-journal/internal";
import { inTurn } from "./in-turn.js";
import { LAST_WORDS_BYTES, withLastWords } from "./last-words.js";
import { nudge, recap } from "./own-session.js";
import { surveyJournal } from "./survey.js";
import { BLOCK_BYTES } from "./text/frame.js";
import { takenOverLine } from "./text/lines.js";
import type { Voice } from "./voice.js";
import { untoldHeirs, wayBack } from "./way-back.js";

/** `session` may lack its steps. */
async function tellNews(journal: Journal, session: Session, voice: Voice): Promise<string> {
  const nudged = nudge(journal, session);
  const room = BLOCK_BYTES - LAST_WORDS_BYTES - Buffer.byteLength(nudged);
  const survey = surveyJournal(journal);
  const heirs = untoldHeirs(survey, session);
  const share = session.awaitsRecap ? Math.floor(room / 2) : room;
  const back = heirs.length > 0 ? await wayBack(survey, session, heirs, await voice.transcripts(), share) : "";
  if (back) voice.tellUser?.(takenOverLine(heirs));
  const whole = session.awaitsRecap ? readSession(journal, session.key) : undefined;
  const recapped = whole ? recap(journal, whole, room - Buffer.byteLength(back)) : "";
  return withLastWords([back, recapped, nudged], {
    language: journal.config.language,
    env: journal.env,
    command: voice.command,
  });
}

export function speakAtPrompt(journal: Journal, key: string, voice: Voice): Promise<string> {
  return inTurn(journal, key, async () => {
    const outline = foldLog(journal, key, readLog(journal, key, true));
    return outline ? tellNews(journal, outline, voice) : "";
  });
}
