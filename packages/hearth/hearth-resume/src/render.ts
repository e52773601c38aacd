// What a hook loads only when it has something from the journal to tell.
import type { Journal, Session } from "@pithead/hearth-journal";
import { gatherEvidence } from "./disk/evidence.js";
import type { Assessed } from "./standing.js";
import { renderBlock } from "./text/block.js";

export { speakAtPrompt } from "./at-prompt.js";
export { recap, reopened } from "./own-session.js";

export async function blockFor(
  journal: Journal,
  assessed: Assessed,
  ancestors: Session[],
  budget?: number,
): Promise<string> {
  const stashAdvice = journal.config.recovery.stashUnsavedChanges;
  return renderBlock(await gatherEvidence(journal, assessed, ancestors), { budget, stashAdvice });
}
