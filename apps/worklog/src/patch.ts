export interface PatchLine {
  kind: "hunk" | "added" | "removed" | "same" | "note";
  text: string;
  before?: number;
  after?: number;
}

export interface FilePatch {
  /** As git prints it, so quoted where it holds unusual characters. */
  path: string;
  lines: PatchLine[];
}

const HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)/;
const WORTH_A_NOTE = /^(Binary files|(old|new) mode|\\)/;

/** Without renames, a header names the same path twice, which is what tells a path with spaces apart. */
function pathOf(header: string): string {
  const both = header.slice("diff --git ".length);
  return both.slice(0, (both.length - 1) / 2).replace(/^("?)a\//, "$1");
}

/** Splits what `git diff-tree -p` printed into files, and numbers their lines. The patch may be cut anywhere. */
export function parsePatch(patch: string): FilePatch[] {
  const files: FilePatch[] = [];
  let at: { before: number; after: number } | undefined;
  for (const line of patch.split("\n")) {
    const lines = files.at(-1)?.lines;
    const hunk = HUNK.exec(line);
    const text = line.slice(1);
    if (line.startsWith("diff --git ")) {
      files.push({ path: pathOf(line), lines: [] });
      at = undefined;
    } else if (hunk) {
      at = { before: Number(hunk[1]), after: Number(hunk[2]) };
      lines?.push({ kind: "hunk", text: line });
    } else if (WORTH_A_NOTE.test(line)) lines?.push({ kind: "note", text: line });
    else if (at && line[0] === "+") lines?.push({ kind: "added", text, after: at.after++ });
    else if (at && line[0] === "-") lines?.push({ kind: "removed", text, before: at.before++ });
    else if (at && line[0] === " ") lines?.push({ kind: "same", text, before: at.before++, after: at.after++ });
  }
  return files;
}
