import { dirname, isAbsolute, resolve, sep } from "node:path";
import type { Session, TouchedFile } from "@pithead/hearth-journal";
import { simpleCommands } from "@pithead/hearth-journal/internal";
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

/** When the agent last removed each path by name. After a `cd`, only a whole path says which file is meant. */
function removals(root: string, sessions: readonly Session[]): Map<string, number> {
  const removedAt = new Map<string, number>();
  for (const { text, state, t } of sessions.flatMap(({ commands }) => commands)) {
    if (state === "failed" || !/\brm /.test(text)) continue;
    let hasMoved = false;
    for (const command of simpleCommands(text)) {
      hasMoved ||= /^(?:cd|pushd)\b/.test(command);
      if (!/^(?:git )?rm /.test(command) || command.includes(" --cached")) continue;
      for (const word of command.replace(/^(?:git )?rm /, "").match(/"[^"]*"|'[^']*'|\S+/g) ?? []) {
        const path = word.replace(/^(["'])(.*)\1$/, "$2");
        if (path && (!hasMoved || isAbsolute(path))) removedAt.set(resolve(root, path), t);
      }
    }
  }
  return removedAt;
}

function wasRemoved(removedAt: ReadonlyMap<string, number>, path: string, since: number): boolean {
  if ((removedAt.get(path) ?? -1) >= since) return true;
  return dirname(path) !== path && wasRemoved(removedAt, dirname(path), since);
}

/** The files of these sessions, oldest session first, against the disk now. The latest edit comes first. */
export function checkFiles(root: string, sessions: readonly Session[]): CheckedFile[] {
  const latest = new Map(sessions.flatMap(({ files }) => [...files]));
  const removedAt = removals(root, sessions);
  return [...latest.values()]
    .reverse()
    .sort((a, b) => b.at - a.at)
    .map((file) => checkFile(root, file))
    .map(({ path, at, ...found }): CheckedFile => {
      const isDeleted = found.state === "missing" && wasRemoved(removedAt, resolve(root, path), at);
      return isDeleted ? { path, at, state: "deleted" } : { path, at, ...found };
    });
}

export function checkHead(root: string, { head: from }: Session): HeadMove | undefined {
  const to = readGitHead(root);
  const isKnown = (head: GitHead): boolean => Boolean(head.branch ?? head.commit);
  const moved = from.branch !== to.branch || from.commit !== to.commit;
  return moved && isKnown(from) && isKnown(to) ? { from, to } : undefined;
}
