import { cutBytes, oneLine } from "@pithead/workspace-fs";

const RULE =
  /\b(?:never|always|must|do not|don['’]t|only|except|instead|avoid|no longer|leave \S+ alone)\b|不要|必[须須]|禁止/i;
/** Room for " [… 9999999 bytes cut …] ". */
const MARK_BYTES = 30;

/** The fence must be longer than any run of backticks in it, so a long run would use up the budget. */
const tame = (text: string): string => text.replace(/`{7,}/g, "``````");

/** Later lines are indented, so that none can pass for a heading of ours. */
export function quoteBlock(text: string): string {
  return tame(text)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, " ")
    .replace(/\n+/g, "\n  ");
}

export const quoteLine = (text: string): string => (/^[!-_a-~]*$/.test(text) ? text : oneLine(tame(text)));

/** Whether it reads like something that must, or must not, be done. */
export const statesRule = (text: string): boolean => RULE.test(text);

const firstBytes = (text: string, maxBytes: number): string => cutBytes(text, maxBytes).replace(/…$/, "");
const backwards = (text: string): string => [...text].reverse().join("");
const lastBytes = (text: string, maxBytes: number): string =>
  backwards(firstBytes(backwards(text.slice(Math.max(0, text.length - maxBytes - 1))), maxBytes));

function rulesIn(text: string, maxBytes: number): string {
  let kept = "";
  for (const sentence of text.split(/(?<=[.!?;])\s+|(?<=[。！？])|\n\s*/).filter(statesRule)) {
    if (Buffer.byteLength(kept + sentence) + 5 <= maxBytes) kept += `${sentence} … `;
  }
  return kept;
}

/** Cuts the middle out, since a question or an instruction often comes last, but keeps the rules that stood there. */
export function excerpt(text: string, maxBytes: number): string {
  const size = Buffer.byteLength(text);
  if (size <= maxBytes) return text;
  const room = Math.max(0, maxBytes - MARK_BYTES);
  const tail = lastBytes(text, Math.floor(room / 4));
  const rules = rulesIn(text.slice(firstBytes(text, Math.floor(room / 3)).length).slice(0, -tail.length), room * 0.4);
  const head = firstBytes(text, room - Buffer.byteLength(rules + tail));
  return `${head} [… ${size - Buffer.byteLength(head + rules + tail)} bytes cut …] ${rules}${tail}`;
}
