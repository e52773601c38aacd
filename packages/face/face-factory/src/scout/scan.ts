import type { FileNote } from "../ledger/records.js";
import { type Project, projectReader } from "../project.js";
import { decodeSource } from "../text/source.js";
import { createMatcher, type Find, matchedLines } from "./matcher.js";

export interface Hit {
  file: string;
  bytes: Buffer;
  lines: number[];
  matches: number;
}

export interface Scan {
  searched: number;
  /** Files that may hold a match but could not be searched. */
  unread: FileNote[];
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
  const match = createMatcher(find);
  const result: Scan = { searched: 0, unread: [] };
  for (const file of wanted) {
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
    const matches = match(source.text, file);
    if (matches.length > 0) onHit({ file, bytes: found.bytes, lines: matchedLines(matches), matches: matches.length });
  }
  return result;
}
