import type { HearthEvent } from "@pithead/hearth-journal";
import { jsonIn, type Payload, textAt } from "@pithead/host-kit/hook";
import { readText } from "@pithead/workspace-fs";

const MAX_TRANSCRIPT_BYTES = 128 * 1024 * 1024;

/** Antigravity wraps what was typed, and adds notes of its own below it. */
function typedPart(content: string | undefined): string | undefined {
  const [open, close] = ["<USER_REQUEST>", "</USER_REQUEST>"];
  return (content?.startsWith(open) ? content.slice(open.length, content.lastIndexOf(close)) : content)?.trim();
}

/** A transcript has one step to a line. Quotation marks inside a step's text are escaped, so text cannot pass for a type. */
function lastRequest(path: string | undefined): { text?: string; answered?: boolean } {
  const read = path === undefined ? undefined : readText(path, MAX_TRANSCRIPT_BYTES);
  const steps = read?.ok ? read.content : "";
  const at = steps.lastIndexOf('"USER_INPUT"');
  if (at < 0) return {};
  const [line] = steps.slice(steps.lastIndexOf("\n", at) + 1).split("\n", 1);
  return { text: typedPart(textAt(jsonIn(line), "content")), answered: steps.includes('"PLANNER_RESPONSE"', at) };
}

/** There is no prompt event, and a turn also begins when a subagent or a background command reports back. */
export function turnOpening(payload: Payload): HearthEvent {
  const recorded = lastRequest(textAt(payload, "transcriptPath"));
  const text = typedPart(textAt(payload, "lastUserInput")) ?? recorded.text;
  return text && !(recorded.answered && text === recorded.text) ? { kind: "request", text } : { kind: "wake" };
}
