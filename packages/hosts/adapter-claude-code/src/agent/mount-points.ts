import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gitDirectories, isMountPoint, statOrUndefined } from "@pithead/workspace-fs";

const namesIn = (folder: string): string[] => (statOrUndefined(folder)?.isDirectory() ? readdirSync(folder) : []);

/**
 * On Linux the sandbox guards names such as `.bashrc` and `.git/config.lock` by mounting over them, and makes those that
 * are missing. A CLI that is killed during a command leaves them, and git then refuses to change its config.
 */
export function removeMountPoints(root: string): void {
  const names = [
    ...namesIn(root).filter((name) => name.startsWith(".")),
    ...namesIn(join(root, ".claude")).map((name) => join(".claude", name)),
  ];
  const left = names.map((name) => join(root, name)).filter(isMountPoint);
  // Other worktrees share the lock's folder, and without signs of a kill here it is their sandbox's.
  const locks = left.length > 0 ? Object.values(gitDirectories(root)).map((folder) => join(folder, "config.lock")) : [];
  for (const path of [...left, ...locks.filter(isMountPoint)]) rmSync(path, { force: true });
}
