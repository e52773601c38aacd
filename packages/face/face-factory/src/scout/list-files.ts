import { existsSync } from "node:fs";
import { join } from "node:path";
import { findProjectRoot, homeDirectory, isTemporaryName, readFolder, readText } from "@pithead/workspace-fs";
import type { Ignore } from "ignore";
import { MIB } from "../limits.js";
import { type Project, STATE_FOLDER } from "../project.js";

/** git knows all its ignore sources, and which ignored files are tracked all the same. */
function listWithGit({ root, env }: Project): string[] | undefined {
  const top = findProjectRoot(root, { home: homeDirectory(env) }) ?? root;
  if (!existsSync(join(top, ".git"))) return undefined;
  const { status, stdout } = process
    .getBuiltinModule("node:child_process")
    .spawnSync("git", ["-c", "core.fsmonitor=false", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
      cwd: root,
      env,
      encoding: "utf8",
      maxBuffer: 512 * MIB,
    });
  // A repository further up may ignore the whole project.
  if (status !== 0 || (stdout === "" && top !== root)) return undefined;
  return [...new Set(stdout.split("\0"))].filter(Boolean);
}

interface IgnoreLevel {
  folder: string;
  rules: Ignore;
}

function isIgnored(levels: readonly IgnoreLevel[], path: string): boolean {
  for (const { folder, rules } of levels.toReversed()) {
    const { ignored, unignored } = rules.test(path.slice(folder.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

async function listByWalking(root: string): Promise<string[]> {
  const paths: string[] = [];
  const folders = [{ folder: "", inherited: [] as IgnoreLevel[] }];
  for (const { folder, inherited } of folders) {
    const entries = readFolder(join(root, folder));
    if (!entries) {
      // Listed as it is, the folder is named among what could not be searched.
      paths.push(folder.slice(0, -1) || ".");
      continue;
    }
    const own = readText(join(root, folder, ".gitignore"), MIB);
    const levels = [...inherited];
    if (own.ok) {
      const { default: ignore } = await import("ignore");
      levels.push({ folder, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(own.content) });
    }
    for (const entry of entries) {
      const path = folder + entry.name + (entry.isDirectory() ? "/" : "");
      if (/^(\.git|\.hg|\.svn|node_modules)$/i.test(entry.name) || isIgnored(levels, path)) continue;
      if (entry.isDirectory() && path !== `${STATE_FOLDER}/`) folders.push({ folder: path, inherited: levels });
      else if (entry.isFile()) paths.push(path);
    }
  }
  return paths;
}

/** Every unignored path of the project, sorted, with forward slashes. */
export async function listFiles(project: Project): Promise<string[]> {
  const paths = listWithGit(project) ?? (await listByWalking(project.root));
  return paths.filter((path) => !path.startsWith(`${STATE_FOLDER}/`) && !isTemporaryName(path)).sort();
}
