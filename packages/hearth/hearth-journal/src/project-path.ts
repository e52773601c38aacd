import { posix, win32 } from "node:path";
import { relativeInside } from "@pithead/workspace-fs";

/**
 * The one spelling under which a file is journalled: from the root, with forward slashes.
 * `undefined` for the root itself, for what lies outside it, and for `.git`. Touches no disk.
 */
export function projectPath(
  root: string,
  cwd: string,
  path: string,
  platform: NodeJS.Platform = process.platform,
): string | undefined {
  const absolute = (platform === "win32" ? win32 : posix).resolve(cwd, path);
  const relative = relativeInside(root, absolute, platform);
  return relative && !`${relative}/`.startsWith(".git/") ? relative : undefined;
}
