import type { Journal, Session } from "@pithead/hearth-journal";
import { type Evidence, gatherEvidence } from "./disk/evidence.js";
import { type Assessed, assess } from "./standing.js";
import { readLine, type Transcripts } from "./transcripts.js";

export interface Subject {
  assessed: Assessed;
  /** Oldest first. */
  ancestors: readonly Session[];
}

/** All that a hand-over is made from: the logs, the transcripts and the disk. */
export function gatherHandOver(
  journal: Journal,
  { assessed, ancestors }: Subject,
  transcripts: Transcripts,
  maxBytes: number,
): Promise<Evidence> {
  const line = readLine(journal, [...ancestors, assessed.session], transcripts, maxBytes);
  const whole = { ...assessed, ...assess(line.at(-1) ?? assessed.session, assessed.signs.now) };
  return gatherEvidence(journal, whole, line.slice(0, -1));
}
