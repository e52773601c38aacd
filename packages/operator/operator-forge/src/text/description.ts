import { digestOf } from "../records.js";
import { type Post, postAsMarkdown } from "./post.js";

const OPENING = /<!-- \(operator [\da-f]+\) -->/g;
const CLOSING = /<!-- \(operator end ([\da-f]+)\) -->/g;
const KEPT = "**An earlier description, kept because it was edited. The current one follows it.**";

/** Of the text as a forge gives it back: in UTF-8, and with the line ends of a browser's editor. */
const sealOf = (text: string): string => digestOf(Buffer.from(text.replace(/\s/g, "")).toString());

/** A pull request's description, with `post` as our part of it. Nothing that others wrote in `current` is lost. */
export function describedBy(post: Post, current: string = ""): string {
  const text = postAsMarkdown(post);
  const ours = `${text}\n\n<!-- (operator end ${sealOf(text)}) -->`;
  const start = current.search(OPENING);
  // The seal shows that our part is as we wrote it, and tells its end from a mark that it quotes.
  for (const { 0: mark, 1: seal, index } of start < 0 ? [] : current.matchAll(CLOSING)) {
    if (sealOf(current.slice(start, index)) !== seal) continue;
    return seal === sealOf(text) ? current : current.slice(0, start) + ours + current.slice(index + mark.length);
  }
  const theirs = current.replace(OPENING, (_mark, at) => (at === start ? KEPT : "")).replace(CLOSING, "");
  return theirs.trim() ? `${theirs.trimEnd()}\n\n${ours}` : ours;
}
