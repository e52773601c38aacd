import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { decodeSource } from "./source.js";

const MAX_CHANGED_LINES = 20_000;

function textOf(bytes: Buffer | undefined): string {
  const source = bytes && decodeSource(bytes);
  return source ? (source.bom ? "\ufeff" : "") + source.text : "";
}

/** For a UTF-8 file, a patch that `git apply` takes. `before` is absent for a new file, `after` for a deleted one. */
export function unifiedDiff(file: string, before: Buffer | undefined, after: Buffer | undefined): string {
  const [from, to] = [before ? `a/${file}` : "/dev/null", after ? `b/${file}` : "/dev/null"];
  const options = { context: 3, maxEditLength: MAX_CHANGED_LINES, headerOptions: FILE_HEADERS_ONLY };
  const patch = createTwoFilesPatch(from, to, textOf(before), textOf(after), undefined, undefined, options);
  return patch ?? `Files ${from} and ${to} differ in more than ${MAX_CHANGED_LINES} lines\n`;
}
