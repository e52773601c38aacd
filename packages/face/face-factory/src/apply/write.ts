import { existsSync, lstatSync, mkdirSync, rmSync, type Stats } from "node:fs";
import { dirname, join, posix } from "node:path";
import { errorMessage, startAtomicWrite } from "@pithead/workspace-fs";
import { groupBy } from "../collections.js";
import type { BlobRef, Write } from "../ledger/records.js";
import type { Run } from "../run/run.js";
import type { Change } from "./changes.js";

const WRITES_AT_ONCE = 32;

/** Copies each file's bytes before and after to the disk. A file that is as it was scouted has its copy already. */
export function snapshot(run: Run, changes: readonly Change[]): Write[] {
  const scoutedCopy = ({ file, before }: Change): BlobRef | undefined => {
    const blob = run.scouted.get(file);
    return blob && before?.bytes.equals(run.blobs.read(blob)) ? blob : undefined;
  };
  const reused = changes.map(scoutedCopy);
  const fresh = changes.flatMap(({ before, after }, index) =>
    [reused[index] ? undefined : before?.bytes, after].filter((bytes) => bytes !== undefined),
  );
  const stored = run.blobs.store(fresh).values();
  const take = (): BlobRef => stored.next().value ?? [0, 0];
  return changes.map(({ file, of, mode, before, after }, index) => ({
    file,
    of,
    mode,
    before: before ? (reused[index] ?? take()) : null,
    after: after ? take() : null,
  }));
}

/** The folders that new files need, outermost first. */
export function missingFolders(root: string, changes: readonly Change[]): string[] {
  const missing = new Set<string>();
  for (const { file, before } of changes) {
    if (before) continue;
    for (let folder = posix.dirname(file); !existsSync(join(root, folder)); folder = posix.dirname(folder))
      missing.add(folder);
  }
  return [...missing].sort();
}

function isUntouched(now: Stats | undefined, then: Stats | undefined): boolean {
  return now?.ino === then?.ino && now?.size === then?.size && now?.mtimeMs === then?.mtimeMs;
}

async function writeChange(root: string, { file, before, after, mode }: Change): Promise<string | undefined> {
  const path = `${root}/${file}`;
  try {
    if (!before) mkdirSync(dirname(path), { recursive: true });
    const existing = lstatSync(path, { throwIfNoEntry: false });
    if (!isUntouched(existing, before?.stats)) return `${file} changed meanwhile`;
    // The snapshot is what survives a power cut, so these need no flush of their own.
    if (after) await startAtomicWrite(path, after, { flush: false, existing, mode: existing ? undefined : mode });
    else rmSync(path);
    return undefined;
  } catch (error) {
    return `${file}: ${errorMessage(error)}`;
  }
}

/** Writes level by level until a file fails, and then says which and why. No write outlives this call. */
export async function writeChanges(root: string, changes: readonly Change[]): Promise<string | undefined> {
  for (const level of groupBy(changes, (change) => change.level).values()) {
    for (let at = 0; at < level.length; at += WRITES_AT_ONCE) {
      const problems = await Promise.all(level.slice(at, at + WRITES_AT_ONCE).map((each) => writeChange(root, each)));
      const problem = problems.find(Boolean);
      if (problem) return problem;
    }
  }
  return undefined;
}
