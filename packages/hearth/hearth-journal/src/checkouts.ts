import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import {
  type Env,
  jsonIn,
  pitheadDirectory,
  readFolder,
  readText,
  shortHash,
  textAt,
  writeFileAtomic,
} from "@pithead/workspace-fs";
import { prepareDirectory } from "./directory.js";
import { type Journal, openJournal } from "./journal.js";
import { appendEntries, logPath } from "./session-log.js";

const listFolder = (env: Env): string => join(pitheadDirectory(env), "journals");

/** Notes the project in the user's home, for `list --all`. */
export function noteProject({ root, env }: Journal): void {
  const path = join(listFolder(env), `${shortHash(root)}.json`);
  if (existsSync(path)) return;
  try {
    mkdirSync(listFolder(env), { recursive: true, mode: 0o700 });
    writeFileAtomic(path, `${JSON.stringify({ v: 1, root })}\n`, { mode: 0o600, flush: false });
  } catch {
    // The journal itself is still kept, and still found from inside its project.
  }
}

/** The journal of the checkout whose root this is, if it is still there. */
export function journalAt(root: string, env: Env): Journal | undefined {
  const journal = existsSync(root) ? openJournal({ cwd: root, env }).journal : undefined;
  return journal?.root === root ? journal : undefined;
}

/** The roots of the projects in which a session has been journalled. */
export function notedProjects(env: Env): string[] {
  return (readFolder(listFolder(env)) ?? []).flatMap(({ name }) => {
    const read = readText(join(listFolder(env), name), 8192);
    return (read.ok && textAt(jsonIn(read.content), "root")) || [];
  });
}

/** Makes a session known in another checkout too. Its log stays here, since a worktree is soon removed. */
export function introduceTo(folder: string, journal: Journal, key: string): Journal | undefined {
  const other = folder === journal.root ? undefined : journalAt(folder, journal.env);
  if (other && !existsSync(logPath(other, key))) {
    prepareDirectory(other.directory);
    appendEntries(other, key, [{ kind: "elsewhere", root: journal.root, directory: journal.directory }]);
  }
  return other;
}
