import { join } from "node:path";
import { gitDirectories, maskSecrets, readText } from "@pithead/workspace-fs";
import type { Period } from "./scan.js";

export interface Commit {
  id: string;
  subject: string;
}

const MAX_REFLOG_BYTES = 32 * 1024 * 1024;
const ENTRY = /^([\da-f]{40,64}) ([\da-f]{40,64}) [^\t\n]*> (\d+) \S+\t(commit[^:\n]*|cherry-pick|revert): (.*)/gm;

/** The commits made in a checkout within these periods, oldest first. They come from the reflog: a hook starts no git. */
export function commitsIn(root: string, periods: readonly Period[], base: string | undefined): Commit[] {
  const read = readText(join(gitDirectories(root).own, "logs", "HEAD"), MAX_REFLOG_BYTES);
  const commits = new Map<string, Commit>();
  for (const [, before = "", id = "", seconds, action, subject = ""] of read.ok ? read.content.matchAll(ENTRY) : []) {
    const at = Number(seconds) * 1000;
    // Git counts in seconds, so the commit on which the work began can seem to lie within it.
    if (id === base) commits.clear();
    if (id === base || !periods.some(({ from, to }) => at + 999 >= from && at <= to)) continue;
    if (action === "commit (amend)") commits.delete(before);
    commits.set(id, { id, subject: maskSecrets(subject.slice(0, 300)) });
  }
  return [...commits.values()];
}
