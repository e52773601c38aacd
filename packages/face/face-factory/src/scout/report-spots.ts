import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { containedPath, cutText, oneLine, readBytes, relativeInside } from "@pithead/workspace-fs";
import { counted } from "@pithead/workspace-fs/internal/format";
import { groupBy } from "../collections.js";
import { badJob } from "../job-error.js";
import type { Job } from "../job-schema.js";
import { LIMITS, MIB } from "../limits.js";
import { type Project, projectReader } from "../project.js";
import { Lines } from "../text/lines.js";
import { decodeSource } from "../text/source.js";
import { globFilter } from "./globs.js";
import type { NamedSpot } from "./named-spots.js";
import { type Diagnostic, readReport } from "./report-formats.js";

const FORMATS = "It reads tsc's output, ESLint's and Ruff's JSON, SARIF, and lines such as src/a.py:12: message.";
const NOTE_CHARACTERS = 2000;
/** A rule about a whole function names all its lines. */
const LONGEST_SPOT_LINES = 200;
const NOTHING_TO_REPORT = /^\s*$|\b(?:all checks passed|no (?:issues|errors|problems)|0 (?:errors|problems))\b/i;

function textOf(root: string, path: string): string {
  const read = readBytes(resolve(root, path), LIMITS.reportBytes);
  const text = read.ok ? decodeSource(read.content)?.text : undefined;
  if (text !== undefined) return text;
  const problem = read.ok ? "binary" : read.problem.replace("too large", `over ${LIMITS.reportBytes / MIB} MiB`);
  throw badJob("spotsFrom", `(${path}) cannot be read: it is ${problem}.`);
}

function asPath(written: string): string {
  try {
    return written.startsWith("file:") ? fileURLToPath(written) : written.replaceAll("\\", "/");
  } catch {
    // It names another host, so it is no file of ours.
    return "";
  }
}

/** A report's path as one of the project's own files: not an ignored one, such as a dependency's. */
function locate(root: string, folder: string, written: string, listed: ReadonlySet<string>): string | undefined {
  const path = asPath(written.trim());
  if (path.includes("\0")) return undefined;
  return [folder, root]
    .map((base) => relativeInside(root, containedPath(root, resolve(root, base, path)) ?? ".."))
    .find((file) => file !== undefined && listed.has(file));
}

function spotsIn(file: string, diagnostics: readonly Diagnostic[], lineCount: number): NamedSpot[] {
  return [...groupBy(diagnostics, ({ line }) => line && Math.min(line, lineCount))].map(([startLine, here]) => {
    const note = cutText([...new Set(here.map(({ message }) => oneLine(message)))].join(" | "), NOTE_CHARACTERS);
    const spot = { field: "spotsFrom", file, note: note || undefined };
    if (startLine === undefined) return spot;
    const last = here.reduce((most, { endLine = 0 }) => Math.max(most, endLine), startLine);
    return { ...spot, startLine, endLine: Math.min(last, lineCount, startLine + LONGEST_SPOT_LINES) };
  });
}

/** One spot for each line that a report names, with its messages as the note. What is left out is said. */
export function spotsFromReport(
  project: Project,
  source: Extract<Job["spotsFrom"], object>,
  files: readonly string[],
): NamedSpot[] {
  const { root } = project;
  const { text = textOf(root, source.file ?? ""), folder = root, globs = [] } = source;
  const diagnostics = readReport(text);
  if ("problem" in diagnostics) throw badJob("spotsFrom", `${diagnostics.problem}. ${FORMATS}`);
  // A tool that crashed must not pass for one that found nothing. A package manager's own lines say neither.
  const said = text.replace(/^[>$] .*/gm, "");
  if (diagnostics.length === 0 && !NOTHING_TO_REPORT.test(said) && !/^\s*[[{]\s*["{\]]/.test(said))
    throw badJob("spotsFrom", `names no file and line: "${cutText(oneLine(said), 200)}". ${FORMATS}`);

  const [listed, read] = [new Set(files), projectReader(root)];
  const paths = new Set(diagnostics.map(({ path }) => path));
  const fileOf = new Map([...paths].map((path) => [path, locate(root, folder, path, listed)]));
  const leftOut: Diagnostic[] = [];
  const spots = [...groupBy(diagnostics, ({ path }) => fileOf.get(path) ?? "")].flatMap(([file, named]) => {
    const found = file === "" ? undefined : read(file);
    const content = found?.kind === "file" ? decodeSource(found.bytes) : undefined;
    const count = content ? new Lines(content.text).count : -1;
    // A missing bracket is reported on the line after the last.
    const isThere = ({ line = 1 }: Diagnostic): boolean => line <= count + 1;
    for (const diagnostic of named) if (!isThere(diagnostic)) leftOut.push(diagnostic);
    return spotsIn(file, named.filter(isThere), count);
  });
  const isWanted = globFilter(globs);
  const wanted = spots.filter(({ file }) => isWanted(file));
  if (leftOut.length === 0) return wanted;
  const places = leftOut.slice(0, 3).map(({ path, line }) => cutText(oneLine(line ? `${path}:${line}` : path), 200));
  const what = `${counted(leftOut.length, "place")} in no unignored text file of ${root}, or past its end, such as ${places.join(", ")}.`;
  if (spots.length === 0) throw badJob("spotsFrom", `names only ${what}`);
  project.emit({ kind: "notice", text: `Left out of the report: ${what}` });
  return wanted;
}
