import { type Project, projectReader } from "../project.js";
import type { LineRange } from "../text/lines.js";
import { decodeSource } from "../text/source.js";
import { createMatcher, type Find, type Match, matchedRanges, type Scan } from "./matcher.js";

export interface Hit {
  file: string;
  bytes: Buffer;
  text: string;
  /** In the order of their starts. A pattern's matches may lie inside each other. */
  matches: Match[];
  ranges: LineRange[];
  /** The first line of each range. */
  lines: number[];
}

/** Calls `onHit` for each of the files in which `find` matches. */
export async function scan(
  project: Project,
  files: readonly string[],
  find: Find,
  onHit: (hit: Hit) => void,
): Promise<Scan> {
  const wanted = find.globs?.length ? files.filter((await import("./globs.js")).globFilter(find.globs)) : files;
  const read = projectReader(project.root);
  const result: Scan = { searched: 0, unread: [] };
  const report = (file: string, bytes: Buffer, text: string, matches: Match[]): void => {
    if (matches.length === 0) return;
    const ranges = matchedRanges(matches);
    onHit({ file, bytes, text, matches, ranges, lines: ranges.map((range) => range.startLine) });
  };
  const bySyntax =
    find.pattern === undefined
      ? undefined
      : (await import("../pattern/search.js")).patternSearch(project, find.pattern, result, report);
  const match = createMatcher(find);
  for (const file of bySyntax ? wanted.filter(bySyntax.reads) : wanted) {
    const found = read(file);
    if (found.kind === "other") {
      result.unread.push({ file, reason: found.problem === "a directory" ? "another repository" : found.problem });
    }
    // git lists a name that is not UTF-8, but Node cannot open it by that name.
    if (found.kind === "missing" && file.includes("\ufffd")) result.unread.push({ file, reason: "name is not UTF-8" });
    if (found.kind !== "file") continue;
    const source = decodeSource(found.bytes);
    if (!source) {
      if (find.text && found.bytes.includes(find.text)) result.unread.push({ file, reason: "binary" });
      continue;
    }
    result.searched++;
    if (bySyntax) await bySyntax.add({ file, bytes: found.bytes, source });
    else report(file, found.bytes, source.text, match(source.text, file));
  }
  await bySyntax?.finish();
  return result;
}
