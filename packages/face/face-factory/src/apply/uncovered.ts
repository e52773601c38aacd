import { join, posix } from "node:path";
import { containedPath, readText, relativeInside } from "@pithead/workspace-fs";
import { isTestOrSupportFile } from "@pithead/workspace-fs/test-files";
import { diffLines } from "diff";
import type { Afterword, Write } from "../ledger/records.js";
import { MIB } from "../limits.js";
import { projectReader } from "../project.js";
import type { Run } from "../run/run.js";
import { decodeSource } from "../text/source.js";

const MAX_LCOV_BYTES = 256 * MIB;
const NAMED_BY_FOLDER = /^(index|mod|main|lib|__init__)$/;

/** Each file's lines that the tests never ran. */
function parseLcov(root: string, text: string): Map<string, Set<number>> {
  const hits = new Map<string, Map<number, number>>();
  let current = new Map<number, number>();
  for (const [, path, line, count] of text.matchAll(/^[ \t]*(?:SF:(.*\S)|DA:(\d+),(\d+))/gm)) {
    if (path === undefined) {
      current.set(Number(line), (current.get(Number(line)) ?? 0) + Number(count));
      continue;
    }
    const file = relativeInside(root, containedPath(root, path.replaceAll("\\", "/")) ?? "..") ?? "";
    current = hits.get(file) ?? new Map();
    hits.set(file, current);
  }
  const neverRan = (lines: Map<number, number>): Set<number> =>
    new Set([...lines].filter(([, count]) => count === 0).map(([line]) => line));
  return new Map([...hits].map(([file, lines]) => [file, neverRan(lines)]));
}

function changesAny(run: Run, { before, after }: Write, lines: ReadonlySet<number>): boolean {
  const [old = "", now = ""] = [before, after].map((blob) => (blob ? decodeSource(run.blobs.read(blob))?.text : ""));
  let next = 1;
  // A diff that gives up is of a rewritten file.
  for (const part of diffLines(old, now, { maxEditLength: 2000 }) ?? [
    { added: true, removed: false, count: Infinity },
  ]) {
    if (part.removed) continue;
    if (part.added && [...lines].some((line) => line >= next && line < next + part.count)) return true;
    next += part.count;
  }
  return false;
}

function unnamedByTests(root: string, edited: readonly string[], files: readonly string[]): string[] {
  const read = projectReader(root);
  const words = new Set<string>();
  for (const test of files.filter((file) => isTestOrSupportFile(file))) {
    const found = read(test);
    if (found.kind !== "file") continue;
    for (const word of `${test} ${found.bytes}`.match(/[^\s"'`/\\.,:;()[\]{}<>=]+/g) ?? []) {
      words.add(word).add(word.replace(/^test_|_test$|_spec$|Tests?$/, ""));
    }
  }
  return edited.filter((file) => {
    const [stem = ""] = posix.basename(file).split(".");
    return !words.has(stem) && !(NAMED_BY_FOLDER.test(stem) && words.has(posix.basename(posix.dirname(file))));
  });
}

/** The edited files in which no test reaches the edits: measured with an lcov file, else guessed from names. */
export function findUncovered(run: Run, files: readonly string[]): Afterword["uncovered"] {
  const { root } = run.project;
  const { lcov } = run.state.plan.job;
  const writes = (run.state.attempt?.writes ?? []).filter(
    ({ file, after, of }) => after && of !== "" && !isTestOrSupportFile(file),
  );
  const read =
    lcov === undefined ? undefined : readText(join(root, relativeInside(root, lcov) ?? lcov), MAX_LCOV_BYTES);
  const coverage = read?.ok ? parseLcov(root, read.content) : undefined;
  if (!coverage?.size) {
    const note = read && `${lcov} is ${read.ok ? "not in lcov format" : read.problem}`;
    return {
      basis: "guess",
      note,
      files: unnamedByTests(
        root,
        writes.map(({ file }) => file),
        files,
      ),
    };
  }
  const uncovered = writes.filter((write) => {
    const neverRan = coverage.get(write.file);
    return !neverRan || (neverRan.size > 0 && changesAny(run, write, neverRan));
  });
  return { basis: "lcov", files: uncovered.map(({ file }) => file) };
}
