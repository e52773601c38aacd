import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, posix, resolve, sep, win32 } from "node:path";
import { errorCode } from "./errors.js";

export type Env = Readonly<Record<string, string | undefined>>;

function resolveLinks(absolute: string): string {
  try {
    return realpathSync.native(absolute);
  } catch (error) {
    const code = errorCode(error);
    const missing = code === "ENOENT" || code === "ENOTDIR";
    if (!missing || dirname(absolute) === absolute || basename(absolute) === "..") throw error;
    const parent = resolveLinks(dirname(absolute));
    const entry = join(parent, basename(absolute));
    if (code !== "ENOENT" || !lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink()) return entry;
    // Not `resolve`: in a link's target, `..` after another link leaves that link's target, not its folder.
    const target = readlinkSync(entry);
    return resolveLinks(isAbsolute(target) ? target : parent + sep + target);
  }
}

/**
 * Resolves every link in a path whose end may not exist yet, dangling links included.
 * A `..` in `path` itself is folded first, as by `path.resolve`: open the result, not the argument.
 */
export function realPath(path: string): string {
  return resolveLinks(resolve(path));
}

/**
 * `path` from `root`, with forward slashes; `""` for the root itself, `undefined` when outside. Touches no disk.
 * On Windows both slash styles and any letter case of the root are the same.
 */
export function relativeInside(
  root: string,
  path: string,
  platform: NodeJS.Platform = process.platform,
): string | undefined {
  const paths = platform === "win32" ? win32 : posix;
  const absolute = paths.resolve(root, path);
  // The usual case, which spares a hook the compiling of `relative`.
  const isBelow = root !== "" && absolute.startsWith(root + paths.sep);
  const relative = isBelow ? absolute.slice(root.length + 1) : paths.relative(root, absolute);
  const segments = relative.split(paths.sep);
  return segments[0] === ".." || paths.isAbsolute(relative) ? undefined : segments.join("/");
}

/** The real location of `path` if, with all links resolved, it lies inside `root` and outside any `.git`. */
export function containedPath(root: string, path: string): string | undefined {
  try {
    const real = realPath(resolve(root, path));
    const relative = relativeInside(realPath(root), real);
    return relative === undefined || /(^|\/)\.git(\/|$)/i.test(relative) ? undefined : real;
  } catch {
    // A loop of links, a NUL byte or a folder that cannot be searched: nothing proves it inside.
    return undefined;
  }
}

export function homeDirectory(env: Env = process.env, platform: NodeJS.Platform = process.platform): string {
  return (platform === "win32" ? env.USERPROFILE : env.HOME) || process.getBuiltinModule("node:os").userInfo().homedir;
}

/** `~/.pithead`: the install id, installed bundles and the hooks' error log. */
export function pitheadDirectory(env: Env = process.env): string {
  return join(homeDirectory(env), ".pithead");
}

export interface ProjectSearch {
  home: string;
  /** Another sign of a root than `.git`, such as a project config. */
  isRoot?: (directory: string) => boolean;
}

/** Anybody may leave a `.git` in a folder such as /tmp, which must not make all that lies there one project. */
function isShared(directory: string): boolean {
  const stickyAndOpen = 0o1002;
  return ((lstatSync(directory, { throwIfNoEntry: false })?.mode ?? 0) & stickyAndOpen) === stickyAndOpen;
}

/**
 * The nearest folder with `.git` or another sign of a root, else `start` itself, by real path.
 * Home and the filesystem's root are never a project: starting in one gives `undefined`.
 */
export function findProjectRoot(start: string, { home, isRoot }: ProjectSearch): string | undefined {
  const realHome = realPath(home);
  const realStart = realPath(start);
  const isBoundary = (directory: string): boolean => directory === realHome || directory === dirname(directory);
  for (let directory = realStart; !isBoundary(directory); directory = dirname(directory)) {
    if (!existsSync(join(directory, ".git")) && !isRoot?.(directory)) continue;
    return isShared(directory) ? realStart : directory;
  }
  return isBoundary(realStart) ? undefined : realStart;
}
