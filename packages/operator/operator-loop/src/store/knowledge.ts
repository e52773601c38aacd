import { maskSecrets, oneLine } from "@pithead/workspace-fs";
import { tryLock } from "@pithead/workspace-fs/internal/lock";
import type { Verdict } from "../contracts/schemas.js";
import { readNote, writeNote } from "./files.js";
import { type ProjectRef, projectPath } from "./paths.js";

const MAX_ENTRIES = 60;
const HEADING = "# Knowledge\n\nLearned while working tickets, and given to every unit. Edit it freely.\n";
/** Ours. Lines that the user wrote have no source, and are never dropped. */
const ENTRY = /^\s*[-*+] .* \(source: .*\)(?: \[only on .+\])?\s*$/;
const TAG = / \[only on (\S+)\][ \t]*$/gm;

export function readKnowledge(project: ProjectRef): string {
  return readNote(projectPath(project, "knowledge.md")) ?? "";
}

/** Tickets that run side by side share the file. A holder needs only milliseconds. */
function rewrite(project: ProjectRef, change: (text: string) => string): void {
  for (let tries = 0; tries < 200; tries++) {
    const lock = tryLock(projectPath(project, "knowledge.lock"));
    if (!lock) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25);
      continue;
    }
    try {
      lock.bury();
      writeNote(projectPath(project, "knowledge.md"), change(readKnowledge(project)));
      return;
    } finally {
      lock.release();
    }
  }
}

/** Entries stay tagged with `branch` until it merges. Past the limit, the oldest make room. */
export function addKnowledge(project: ProjectRef, learned: Verdict["knowledge"], from: string, branch: string): void {
  if (learned.length === 0) return;
  rewrite(project, (text) => {
    const lines = (text || HEADING).replace(/\n$/, "").split("\n");
    if (!ENTRY.test(lines.at(-1) ?? "")) lines.push("");
    for (const { fact, source } of learned) {
      const start = `- ${maskSecrets(oneLine(fact))} (source: `;
      if (!lines.some((line) => line.startsWith(start)))
        lines.push(`${start}${from}, ${oneLine(source)}) [only on ${branch}]`);
    }
    const dropped = new Set(lines.filter((line) => ENTRY.test(line)).slice(0, -MAX_ENTRIES));
    return lines.filter((line) => !dropped.has(line)).join("\n");
  });
}

export function taggedBranches(project: ProjectRef): string[] {
  return [...new Set([...readKnowledge(project).matchAll(TAG)].map(([, branch = ""]) => branch))];
}

export function untagBranches(project: ProjectRef, merged: readonly string[]): void {
  if (merged.length === 0) return;
  rewrite(project, (text) => text.replace(TAG, (tag, branch: string) => (merged.includes(branch) ? "" : tag)));
}
