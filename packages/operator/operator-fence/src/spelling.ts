import { type PlatformPath, posix, win32 } from "node:path";
import type { ParsedScript } from "unbash";
import type { FencePolicy } from "./policy.js";
import type { Disk } from "./types.js";

/** Where a path is judged from. */
export interface Place {
  policy: FencePolicy;
  disk: Disk;
  cwd: string;
  parse(source: string): ParsedScript | undefined;
  /** On Windows, `/c/work` means `C:\work` to Git Bash, and `C:\c\work` to everything else. */
  gitBash?: boolean;
}

export const isWindows = ({ platform = process.platform }: FencePolicy): boolean => platform === "win32";

export const pathRules = (policy: FencePolicy): PlatformPath => (isWindows(policy) ? win32 : posix);

/** The path as the system reads it. Windows drops a name's final dots and spaces, and the name of a stream. */
export function nativePath({ policy, gitBash }: Place, path: string): string {
  if (!isWindows(policy)) return path;
  const slashed = path.replaceAll("\\", "/");
  const onDrive = gitBash ? slashed.replace(/^\/([a-z])(?:\/|$)/i, "$1:/") : slashed;
  return onDrive.replace(/(?<=[^/]{2}):[^/]*$/, "").replace(/(?<=[^/. ])[. ]+(?=\/|$)/g, "");
}

/** Absolute, with `..` folded and no link followed. */
export const resolveIn = (place: Place, ...paths: string[]): string =>
  pathRules(place.policy).resolve(place.cwd, ...paths.map((path) => nativePath(place, path)));

export const isAbsoluteIn = ({ policy }: Place, path: string): boolean => pathRules(policy).isAbsolute(path);

export function isInside(policy: FencePolicy, root: string, path: string): boolean {
  const { sep } = pathRules(policy);
  const [outer, inner] = isWindows(policy) ? [root.toLowerCase(), path.toLowerCase()] : [root, path];
  return inner === outer || inner.startsWith(outer.endsWith(sep) ? outer : outer + sep);
}
