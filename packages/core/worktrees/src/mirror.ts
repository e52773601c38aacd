import { type Dirent, mkdirSync, readdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readBytes, realPath, relativeInside, statOrUndefined } from "@pithead/workspace-fs";

export interface Move {
  source: string;
  root: string;
}

/** Folders that may hold a way back into the source checkout, so their entries are looked at one by one. */
const OPENED =
  /^(?:@[^/]+|\.bin|\.pnpm(?:\/node_modules(?:\/(?:@[^/]+|\.bin))?)?|bin|Scripts|lib(?:\/(?:python|pypy)[^/]+)?(?:\/site-packages)?)$/i;
const CACHES = new Set([".cache", ".vite", ".vite-temp", ".vitest", ".tmp", "__pycache__", ".gitignore"]);
const MAX_COPIED_BYTES = 1024 * 1024;

/** `text` with every path into the source checkout turned into the same path in the worktree. */
export function relocate(text: string, { source, root }: Move): string {
  const literal = (path: string): string => path.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  // The worktree may lie inside the source. A path that is already in it stays.
  const paths = [source, root].sort((a, b) => b.length - a.length).map(literal);
  return text.replace(new RegExp(`(?<![\\w.-])(?:${paths.join("|")})(?![\\w.-])`, "g"), () => root);
}

function link(target: string, path: string): void {
  symlinkSync(target, path, statOrUndefined(target)?.isDirectory() ? "junction" : "file");
}

/** Launchers and the `.pth` files of editable installs name the checkout that they were made in. */
function copyRelocated(from: string, to: string, move: Move): boolean {
  const read = readBytes(from, MAX_COPIED_BYTES);
  if (!read.ok) return false;
  const isText = !read.content.includes(0) && read.content.includes(move.source);
  writeFileSync(to, isText ? relocate(read.content.toString(), move) : read.content, { mode: read.stats.mode });
  return true;
}

function linkTarget(path: string, { source, root }: Move): string {
  const real = realPath(path);
  const inSource = relativeInside(source, real);
  // A link to a package of the same repository must lead to the worktree's copy of it.
  return inSource === undefined || /(?:^|\/)node_modules\//.test(inSource) ? real : join(root, inSource);
}

/**
 * Makes `folder` in the worktree a real folder of links to the source's dependencies. One link to the whole would
 * lead tests back into the source through linked packages, share its caches, and slip past `node_modules/` rules.
 */
export function mirrorDependencies(folder: string, move: Move): void {
  const from = realpathSync(join(move.source, folder));
  const to = join(move.root, folder);
  const isPython = statOrUndefined(join(from, "pyvenv.cfg")) !== undefined;
  const place = (entry: Dirent, inner: string): void => {
    const [original, copy] = [join(from, inner), join(to, inner)];
    if (entry.isSymbolicLink()) link(linkTarget(original, move), copy);
    else if (entry.isDirectory() && OPENED.test(inner) && (isPython || /^[@.]/.test(inner))) fill(inner);
    else if (!entry.isFile() || !copyRelocated(original, copy, move)) link(original, copy);
  };
  const fill = (inner: string): void => {
    mkdirSync(join(to, inner), { recursive: true });
    for (const entry of readdirSync(join(from, inner), { withFileTypes: true })) {
      if (!CACHES.has(entry.name)) place(entry, inner ? `${inner}/${entry.name}` : entry.name);
    }
  };
  mkdirSync(to);
  writeFileSync(join(to, ".gitignore"), "*\n");
  fill("");
}
