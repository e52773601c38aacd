import {
  constants,
  copyFileSync,
  type Dirent,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join, posix } from "node:path";
import { readBytes, realPath, relativeInside, statOrUndefined } from "@pithead/workspace-fs";

export interface Move {
  source: string;
  root: string;
}

/** Folders that may hold a way back into the source checkout, so their entries are looked at one by one. */
const OPENED =
  /^(?:@[^/]+|\.bin|\.pnpm(?:\/node_modules(?:\/(?:@[^/]+|\.bin))?)?|bin|Scripts|lib(?:\/(?:python|pypy)[^/]+)?(?:\/site-packages)?)$/i;
const CACHES = new Set([".cache", ".vite", ".vite-temp", ".vitest", ".tmp", "__pycache__", ".gitignore"]);
/** Prisma writes its client among the packages, and finds it again from its own real path. */
const GENERATORS = [".prisma", "@prisma", "prisma"];
/** What tools, and not package managers, keep in `node_modules`. */
const GENERATED = /^(?:\.(?!bin$|pnpm$|store$|bun$|deno$)[^/]+|@prisma|prisma)$/;
const MAX_COPIED_BYTES = 1024 * 1024;

/** `text` with every path into the source checkout turned into the same path in the worktree. */
export function relocate(text: string, { source, root }: Move): string {
  const literal = (path: string): string => path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  // The worktree may lie inside the source. A path that is already in it stays.
  const paths = [source, root].sort((a, b) => b.length - a.length).map(literal);
  return text.replace(new RegExp(`(?<![\\w.-])(?:${paths.join("|")})(?![\\w.-])`, "g"), () => root);
}

/** The target may not have been copied yet, so `like` says what kind of thing it is. */
function link(target: string, path: string, like: string = target): void {
  symlinkSync(target, path, statOrUndefined(like)?.isDirectory() ? "junction" : "file");
}

/** Launchers and the `.pth` files of editable installs name the checkout that they were made in. */
function copyRelocated(from: string, to: string, move: Move): boolean {
  const read = readBytes(from, MAX_COPIED_BYTES);
  if (!read.ok) return false;
  const isText = !read.content.includes(0) && read.content.includes(move.source);
  writeFileSync(to, isText ? relocate(read.content.toString(), move) : read.content, { mode: read.stats.mode });
  return true;
}

export const holdsGenerator = (folder: string): boolean => GENERATORS.some((name) => existsSync(join(folder, name)));

function linkTarget(path: string, { source, root }: Move, isCopied: (real: string) => boolean): string {
  const real = realPath(path);
  const inSource = relativeInside(source, real);
  // A link to a package of the same repository must lead to the worktree's copy of it.
  const isLent = inSource === undefined || (/(?:^|\/)node_modules\//.test(inSource) && !isCopied(real));
  return isLent ? real : join(root, inSource);
}

/**
 * Makes `folder` in the worktree a real folder of links to the source's dependencies. One link to the whole would
 * lead tests back into the source through linked packages, share its caches, and slip past `node_modules/` rules.
 * With `whole`, every file is copied, so that nothing can be written through to the source.
 */
export function mirrorDependencies(folder: string, move: Move, whole: boolean): void {
  const from = realpathSync(join(move.source, folder));
  const to = join(move.root, folder);
  const isPython = statOrUndefined(join(from, "pyvenv.cfg")) !== undefined;
  const isOwn = (inner = ""): boolean => whole || (!isPython && GENERATED.test(inner.split("/", 1)[0] ?? ""));
  const isCopied = (real: string): boolean => isOwn(relativeInside(from, real));
  const isOpened = (inner: string): boolean =>
    inner === "." || (OPENED.test(inner) && (isPython || /^[@.]/.test(inner)));
  const place = (entry: Dirent, inner: string): void => {
    const [original, copy] = [join(from, inner), join(to, inner)];
    if (entry.isSymbolicLink()) link(linkTarget(original, move, isCopied), copy, original);
    else if (entry.isDirectory() && (isOpened(inner) || isOwn(inner))) fill(inner);
    else if (entry.isFile() && isOpened(posix.dirname(inner)) && copyRelocated(original, copy, move)) return;
    else if (entry.isFile() && isOwn(inner)) copyFileSync(original, copy, constants.COPYFILE_FICLONE);
    else link(original, copy);
  };
  const fill = (inner: string): void => {
    mkdirSync(join(to, inner), { recursive: true });
    for (const entry of readdirSync(join(from, inner), { withFileTypes: true })) {
      const isCache = CACHES.has(entry.name) && (isOpened(inner || ".") || entry.name === "__pycache__");
      if (!isCache) place(entry, inner ? `${inner}/${entry.name}` : entry.name);
    }
  };
  mkdirSync(to);
  writeFileSync(join(to, ".gitignore"), "*\n");
  fill("");
}
