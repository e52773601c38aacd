import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { gitDirectories, maskSecrets } from "@pithead/workspace-fs";

/** Where the repository's own objects are mounted, read-only. */
export const OBJECTS_MOUNT = "/run/git-objects";

const COPIED = /^(?:HEAD|index|sharedindex\..*|commondir|gitdir|refs|reftable|packed-refs|shallow|info|hooks)$/;
const CONFIG = /^config(?:\.worktree)?$/;

/** A remote's address or an extra header can hold a login. */
const withoutLogins = (config: string): string =>
  maskSecrets(config.replace(/:\/\/[^\s/@]+@/g, "://").replace(/^\s*extraheader\s*=.*$/gim, ""));

/**
 * Fills `folder` with a stand-in for the checkout's git folder. Git works in it as usual, for tests that ask it for a
 * version and hooks that stash, and nothing written there reaches the real one, where a hook or a setting would run code.
 */
export function makePrivateGit(root: string, folder: string): void {
  const { own, common } = gitDirectories(root);
  for (const from of new Set([common, own])) {
    const to = join(folder, relative(common, from));
    mkdirSync(to, { recursive: true });
    for (const name of existsSync(from) ? readdirSync(from) : []) {
      if (CONFIG.test(name)) writeFileSync(join(to, name), withoutLogins(readFileSync(join(from, name), "utf8")));
      if (!COPIED.test(name)) continue;
      // Another ticket's lock file can be gone before it is copied.
      const filter = (path: string): boolean => !path.endsWith(".lock");
      cpSync(join(from, name), join(to, name), { recursive: true, verbatimSymlinks: true, filter });
    }
  }
  mkdirSync(join(folder, "objects/info"), { recursive: true });
  writeFileSync(join(folder, "objects/info/alternates"), `${OBJECTS_MOUNT}\n`);
}
