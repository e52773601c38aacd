import { dirname, sep } from "node:path";
import type { Session, TouchedFile } from "@pithead/hearth-journal";
import { type GitHead, readGitHead, statOrUndefined } from "@pithead/workspace-fs";

/** `present` and `unchecked` are for files whose size and time were not recorded by us. */
export type FileState = "as left" | "changed since" | "missing" | "deleted" | "present" | "unchecked";

export interface CheckedFile extends Pick<TouchedFile, "path" | "at"> {
  state: FileState;
  /** For a missing file: the latest time at which it can have gone. */
  modifiedAt?: number;
}

export interface HeadMove {
  from: GitHead;
  to: GitHead;
}

export const hasDrifted = ({ state }: CheckedFile): boolean => state === "changed since" || state === "missing";

/** Some file systems round a time down by as much. */
const STAMP_SLACK_MS = 2000;

/** Removing an entry stamps its folder. */
function goneBy(root: string, path: string): number | undefined {
  const folder = dirname(path);
  const stats = statOrUndefined(root + sep + folder);
  if (stats) return stats.mtimeMs + STAMP_SLACK_MS;
  return folder === path ? undefined : goneBy(root, folder);
}

function checkFile(root: string, { path, at, size, mtime, gone }: TouchedFile): CheckedFile {
  // An imported or foreign log can name any path.
  if (/^(\/|[A-Za-z]:)|(^|[\\/])\.\.([\\/]|$)/.test(path)) return { path, at, state: "unchecked" };
  const stats = statOrUndefined(root + sep + path);
  if (!stats)
    return gone ? { path, at, state: "deleted" } : { path, at, state: "missing", modifiedAt: goneBy(root, path) };
  if (mtime === undefined && !gone) return { path, at, state: "present" };
  const isSame = stats.size === size && stats.mtimeMs === mtime;
  return { path, at, state: isSame ? "as left" : "changed since", modifiedAt: stats.mtimeMs };
}

/** The files of these sessions, oldest session first, against the disk now. The latest edit comes first. */
export function checkFiles(root: string, sessions: readonly Session[]): CheckedFile[] {
  const latest = new Map(sessions.flatMap(({ files }) => [...files]));
  return [...latest.values()]
    .reverse()
    .sort((a, b) => b.at - a.at)
    .map((file) => checkFile(root, file));
}

export function checkHead(root: string, { head: from }: Session): HeadMove | undefined {
  const to = readGitHead(root);
  const isKnown = (head: GitHead): boolean => Boolean(head.branch ?? head.commit);
  const moved = from.branch !== to.branch || from.commit !== to.commit;
  return moved && isKnown(from) && isKnown(to) ? { from, to } : undefined;
}
