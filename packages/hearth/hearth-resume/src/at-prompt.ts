import type { Journal, Session } from "@pithead/hearth-journal";
import { LAST_WORDS_BYTES, withLastWords } from "./last-words.js";
import { nudge, recap } from "./own-session.js";
import { BLOCK_BYTES } from "./text/frame.js";

export function speakAtPrompt(journal: Journal, session: Session, command: string | undefined): string {
  const nudged = nudge(journal, session);
  const budget = BLOCK_BYTES - LAST_WORDS_BYTES - Buffer.byteLength(nudged);
  const recapped = session.awaitsRecap ? recap(journal, session, budget) : "";
  return withLastWords([recapped, nudged], { language: journal.config.language, env: journal.env, command });
}
