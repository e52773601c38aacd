import { apiFailure, type HearthEvent } from "@pithead/hearth-journal";
import { lastRecords } from "@pithead/hearth-journal/transcript";
import { listAt, textAt } from "@pithead/host-kit/hook";

/** How a line of the transcript stops a turn, if it does. No hook tells of either way. */
export function endingInLine(line: unknown): HearthEvent | undefined {
  const [type, content] = [textAt(line, "type"), textAt(line, "content")];
  if (type === "error" && content?.startsWith("[API Error")) return apiFailure(content.split("\n", 1)[0])[0];
  return type === "info" && content === "Request cancelled." ? { kind: "cancel" } : undefined;
}

/** A cancelled tool's result is written after the cancel. */
const isMessage = (line: unknown): boolean =>
  (textAt(line, "type") === "gemini" && !listAt(line, "toolCalls")) ||
  (textAt(line, "type") === "user" && textAt(listAt(line, "content")?.[0], "text") !== undefined);

/** The error or cancel after which the transcript has no more messages. */
export function endingInTranscript(path: string | undefined): HearthEvent | undefined {
  return endingInLine(lastRecords(path).findLast((line) => isMessage(line) || endingInLine(line)));
}
