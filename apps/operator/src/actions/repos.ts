import { join } from "node:path";
import { formatTable, report } from "@pithead/cli-kit";
import { listProjects, operatorHome } from "@pithead/operator-loop/read";
import { homeDirectory, PitheadError, readFolder, realPath, statOrUndefined } from "@pithead/workspace-fs";
import type { CommonOptions } from "../context.js";
import { paragraphs, suggest } from "../text/words.js";

const DEPTH = 3;
const MAX_FOLDERS = 20_000;
/** Large, and never where people keep their work. On macOS, opening some of them asks for permission. */
const SKIPPED = /^(\.|(node_modules|Library|Applications|AppData|Pictures|Music|Movies|snap)$)/;

/** Nearest first, so that the limit leaves out only the deepest. */
function findRepositories(roots: readonly string[]): string[] {
  const found = new Set<string>();
  const queue = roots.map((path) => ({ path, depth: 0 }));
  for (const { path, depth } of queue) {
    const entries = readFolder(path) ?? [];
    if (entries.some(({ name }) => name === ".git")) found.add(path);
    // A home that is itself a repository, for its dotfiles, still holds others.
    if (depth === DEPTH || (found.has(path) && depth > 0) || queue.length > MAX_FOLDERS) continue;
    for (const entry of entries) {
      if (entry.isDirectory() && !SKIPPED.test(entry.name))
        queue.push({ path: join(path, entry.name), depth: depth + 1 });
    }
  }
  return [...found];
}

export function repos(folders: string[], options: CommonOptions): void {
  const missing = folders.find((folder) => !statOrUndefined(folder)?.isDirectory());
  if (missing) throw new PitheadError("NO_FOLDER", `${missing} is not a folder. Name one, or run: operator repos`);
  const roots = (folders.length > 0 ? folders : [process.cwd(), homeDirectory()]).map(realPath);
  const projects = new Map(
    listProjects(operatorHome()).flatMap(({ name, settings }) => (settings ? [[settings.repo, name]] : [])),
  );
  const paths = new Set([...findRepositories(roots), ...(folders.length > 0 ? [] : projects.keys())]);
  const found = [...paths].sort().map((path) => ({ path, project: projects.get(path) }));
  const rows = found.map(({ path, project = "" }) => [path, project]);
  report(options, { repos: found }, () =>
    paragraphs(
      rows.length > 0 ? formatTable(rows, { header: ["Repository", "Project"] }) : "No repository was found.",
      suggest(undefined, "operator project add NAME --repo PATH", "To register one"),
    ),
  );
}
