// A save of the user's while a formatter runs cannot be told from formatting, so neither is undone without a copy.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeFileAtomic } from "@pithead/workspace-fs";
import type { FoundCopy, Write } from "../ledger/records.js";
import { STATE_FOLDER } from "../project.js";
import { ORIGINALS_FOLDER, type Run } from "../run/run.js";

export const copiesFolder = (run: Run): string => `${STATE_FOLDER}/runs/${run.id}/${ORIGINALS_FOLDER}`;

/** Copies what a formatter left in the file. Every try formats again, so an earlier copy is never replaced. */
export function copyFound(run: Run, { file, of, after, formatted }: Write): FoundCopy[] {
  if (!after || !(formatted || of === "")) return [];
  const bytes = run.blobs.read(after);
  for (let version = 1; ; version++) {
    const copy = `${copiesFolder(run)}/${file}${version > 1 ? `.${version}` : ""}.found`;
    const path = join(run.project.root, copy);
    if (!existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileAtomic(path, bytes, { replaceLink: true, mode: 0o600 });
    } else if (!readFileSync(path).equals(bytes)) continue;
    return [{ file, copy, edited: of !== "" }];
  }
}
