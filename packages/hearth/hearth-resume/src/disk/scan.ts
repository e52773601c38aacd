import { lstatSync } from "node:fs";
import { join, sep } from "node:path";
import { gitDirectories, readFolder, readText } from "@pithead/workspace-fs";
import ignore, { type Ignore } from "ignore";

export interface Period {
  from: number;
  to: number;
}

export interface ScanRequest {
  root: string;
  periods: readonly Period[];
  /** Files and folders to pass over, from the root. */
  known: ReadonlySet<string>;
  budgetMs?: number;
}

export interface Scan {
  /** Newest first. */
  paths: string[];
  stoppedEarly: boolean;
}

interface Rules {
  /** The folder that the patterns start at: empty, or ending in a slash. */
  base: string;
  patterns: Ignore;
}

const MAX_IGNORE_BYTES = 256 * 1024;

function rulesIn(path: string, base: string): Rules[] {
  const read = readText(path, MAX_IGNORE_BYTES);
  return read.ok ? [{ base, patterns: ignore({ allowRelativePaths: true, ignorecase: false }).add(read.content) }] : [];
}

/** The nearest file with an opinion decides. */
function isIgnored(rules: readonly Rules[], path: string): boolean {
  for (const { base, patterns } of rules) {
    const { ignored, unignored } = patterns.test(path.slice(base.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

function modifiedAt(path: string): number {
  try {
    return lstatSync(path).mtimeMs;
  } catch {
    return 0;
  }
}

/** Unignored files that were last written within one of the periods. Shallow folders come first, in case time runs out. */
export function scanForChanges({ root, periods, known, budgetMs = 200 }: ScanRequest): Scan {
  const deadline = Date.now() + budgetMs;
  const found: { path: string; at: number }[] = [];
  const result = (stoppedEarly: boolean): Scan => ({
    paths: found.sort((a, b) => b.at - a.at).map(({ path }) => path),
    stoppedEarly,
  });
  const folders = [{ base: "", inherited: rulesIn(join(gitDirectories(root).common, "info", "exclude"), "") }];
  for (const { base, inherited } of folders) {
    const entries = readFolder(root + sep + base) ?? [];
    const holds = (name: string): boolean => entries.some((entry) => entry.name === name);
    // A checkout inside this one has a journal of its own.
    if (base && holds(".git")) continue;
    const rules = holds(".gitignore") ? [...rulesIn(join(root, base, ".gitignore"), base), ...inherited] : inherited;
    for (const entry of entries) {
      if (Date.now() >= deadline) return result(true);
      const path = base + entry.name;
      if (known.has(path) || entry.name === ".git" || entry.name === "node_modules") continue;
      if (entry.isDirectory()) {
        if (!isIgnored(rules, `${path}/`)) folders.push({ base: `${path}/`, inherited: rules });
        continue;
      }
      const at = modifiedAt(root + sep + path);
      if (periods.some(({ from, to }) => at >= from && at <= to) && !isIgnored(rules, path)) found.push({ path, at });
    }
  }
  return result(false);
}
