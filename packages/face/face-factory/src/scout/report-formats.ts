// Reads the places and messages in a compiler's or linter's report. It knows nothing of the disk.
import { stripVTControlCharacters } from "node:util";
import { jsonIn, listAt, textAt, valueAt } from "@pithead/workspace-fs";

export interface Diagnostic {
  /** As the tool wrote it: relative, absolute, or a `file:` URL. */
  path: string;
  /** Absent when it is about the whole file. */
  line?: number;
  endLine?: number;
  message: string;
}

const LONGEST_LINE = 4000;

function lineAt(value: unknown, ...path: string[]): number | undefined {
  const found = valueAt(value, ...path);
  return typeof found === "number" && Number.isInteger(found) && found > 0 ? found : undefined;
}

const labelled = (rule: string | undefined, message: string = ""): string => (rule ? `${rule}: ${message}` : message);

function fromEslint(result: unknown): Diagnostic[] {
  return (listAt(result, "messages") ?? [])
    .filter((each) => lineAt(each, "line") || !textAt(each, "message")?.startsWith("File ignored"))
    .map((each) => ({
      path: textAt(result, "filePath") ?? "",
      line: lineAt(each, "line"),
      endLine: lineAt(each, "endLine"),
      message: labelled(textAt(each, "ruleId"), textAt(each, "message")),
    }));
}

function fromRuff(result: unknown): Diagnostic {
  // In a notebook, rows count within a cell.
  const row = (key: string): number | undefined => (lineAt(result, "cell") ? undefined : lineAt(result, key, "row"));
  const fix = textAt(result, "fix", "message");
  const message = labelled(textAt(result, "code"), textAt(result, "message")) + (fix ? ` (${fix})` : "");
  return { path: textAt(result, "filename") ?? "", line: row("location"), endLine: row("end_location"), message };
}

/** A result counts unless it passed, is gone since the baseline, or has a suppression that stands. */
function isOpen(result: unknown): boolean {
  const stands = (suppression: unknown): boolean => (textAt(suppression, "status") ?? "accepted") === "accepted";
  const isFault = !["pass", "notApplicable"].includes(textAt(result, "kind") ?? "fail");
  return isFault && textAt(result, "baselineState") !== "absent" && !listAt(result, "suppressions")?.some(stands);
}

function pathOfUri(run: unknown, location: unknown): string {
  const listed = listAt(run, "artifacts")?.[Number(valueAt(location, "index"))];
  const artifact = textAt(location, "uri") ? location : valueAt(listed, "location");
  let [uri, base] = [textAt(artifact, "uri") ?? "", textAt(artifact, "uriBaseId")];
  for (let depth = 0; base && depth < 8 && !/^\w+:/.test(uri); depth++) {
    const folder = valueAt(run, "originalUriBaseIds", base);
    [uri, base] = [(textAt(folder, "uri") ?? "") + uri, textAt(folder, "uriBaseId")];
  }
  return uri.startsWith("file:") ? uri : process.getBuiltinModule("node:querystring").unescape(uri);
}

function fromSarif(run: unknown): Diagnostic[] {
  return (listAt(run, "results") ?? []).filter(isOpen).flatMap((result) =>
    (listAt(result, "locations") ?? []).map((location) => {
      const place = valueAt(location, "physicalLocation");
      return {
        path: pathOfUri(run, valueAt(place, "artifactLocation")),
        line: lineAt(place, "region", "startLine"),
        endLine: lineAt(place, "region", "endLine"),
        message: labelled(textAt(result, "ruleId"), textAt(result, "message", "text")),
      };
    }),
  );
}

/** `undefined` for JSON of another kind. */
function fromJson(value: unknown): Diagnostic[] | undefined {
  const runs = listAt(value, "runs");
  if (runs) return runs.flatMap(fromSarif);
  const results = Array.isArray(value) ? value : (listAt(value, "results") ?? [value]);
  if (results.every((each) => textAt(each, "filePath"))) return results.flatMap(fromEslint);
  return results.every((each) => textAt(each, "filename") && valueAt(each, "location"))
    ? results.map(fromRuff)
    : undefined;
}

const ON_ONE_LINE = [
  // Maven
  /^\[(?:ERROR|WARNING)\] +(?<path>.+?):\[(?<line>\d+)(?:,\d+)?\] *(?<message>.*)$/,
  // grep, mypy, go vet, gcc, Ruff's concise form, and tsc --pretty
  /^(?<path>(?:[a-z]:)?[^\s:][^:]*?)(?<!\(\d+,\d+\)):(?<line>\d+)(?::\d+)?(?::| - |$) *(?<message>.*)$/i,
  // tsc
  /^(?<path>\S.*?)\((?<line>\d+),\d+\): *(?<message>.*)$/,
];
/** tsc's last line, and a line of code that a tool quotes. */
const NO_MESSAGE = /^(?:Found \d+ errors? in |\d+ +\| )/;
/** rustc and Ruff, under the message. */
const ARROW = /^ *--> (?<path>.+?):(?<line>\d+):\d+$/;
/** ESLint's default form, under the file's name. */
const UNDER_FILE = /^ +(?<line>\d+):\d+ +(?<message>(?:error|warning) .*)$/;

function fromLines(text: string): Diagnostic[] {
  const found: Diagnostic[] = [];
  let heading = "";
  /** The diagnostic that indented lines would go on with. */
  let open: Diagnostic | undefined;
  for (const raw of text.split("\n")) {
    const row = raw.slice(0, LONGEST_LINE).trimEnd();
    if (NO_MESSAGE.test(row)) continue;
    const whole = ON_ONE_LINE.reduce<RegExpExecArray | null>((match, form) => match ?? form.exec(row), null);
    const {
      path = heading,
      line,
      message = heading,
    } = (whole ?? ARROW.exec(row) ?? UNDER_FILE.exec(row))?.groups ?? {};
    // rustc points at the definition too, under "note:" or "help:".
    if (line && (whole || !/^(?:note|help):/.test(message))) {
      found.push({ path, line: Number(line) || undefined, message });
      open = whole ? found.at(-1) : undefined;
    } else if (open && /^\s+[^\s|^~\d]/.test(row) && open.message.length < LONGEST_LINE) {
      open.message += ` ${row.trim()}`;
    } else {
      open = undefined;
      if (/^\S/.test(row)) heading = row;
    }
  }
  return found;
}

/** The diagnostics in a report, or what it is if it cannot be read. */
export function readReport(report: string): Diagnostic[] | { problem: string } {
  const text = stripVTControlCharacters(report.replace(/^\ufeff/, ""));
  // A package manager prints its own lines around a script's output.
  const start = text.search(/^(?:\[\s*[{\]]|\{\s*")/m);
  const body = start < 0 ? "" : text.slice(start, Math.max(text.lastIndexOf("]"), text.lastIndexOf("}")) + 1);
  const value = jsonIn(body) ?? jsonIn(`[${body.split(/\r?\n/).filter(Boolean).join()}]`);
  const structured = start < 0 || value === undefined ? undefined : fromJson(value);
  if (structured?.length) return structured;
  const plain = fromLines(text);
  if (start < 0 || (plain.length > 0 && text.slice(0, start).trim() !== "")) return plain;
  if (structured) return structured;
  return { problem: value === undefined ? "is JSON that is cut off or broken" : "is JSON of an unknown kind" };
}
