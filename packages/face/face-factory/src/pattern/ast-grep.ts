// The ast-grep command, which holds the parsers. It only searches: CoalFace makes the edits.
import { devNull } from "node:os";
import { findExecutables } from "@pithead/host-kit";
import { cutText, homeDirectory, oneLine, PitheadError } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import { badJob } from "../job-error.js";
import { MIB } from "../limits.js";
import type { Project } from "../project.js";

const MAX_OUTPUT = 200 * MIB;
const TIMEOUT_MS = 300_000;
const BAD_PATTERN_EXIT = 8;

export interface SyntaxNode {
  text: string;
  /** Lines count from 0. */
  range: { byteOffset: { start: number; end: number }; start: { line: number }; end: { line: number } };
}

export interface SyntaxMatch extends SyntaxNode {
  file: string;
  metaVariables?: { single: Record<string, SyntaxNode>; multi: Record<string, SyntaxNode[]> };
}

export interface Findings {
  matches: SyntaxMatch[];
  /** The pattern cannot be read in this language. */
  refusal?: string;
  /** It was read, but with a syntax error, and matched nothing. */
  isDoubtful?: boolean;
}

function executable({ env }: Project): string {
  const [found] = findExecutables("ast-grep", { env, platform: process.platform, home: homeDirectory(env) });
  if (found) return found;
  const message = "A pattern needs the ast-grep command, which is not on the PATH. To install it:";
  throw new PitheadError("NO_AST_GREP", `${message} npm install --global @ast-grep/cli`);
}

function isOneCall(pattern: string): boolean {
  const [, inside] = /^[\w$]+\.[\w$]+\((.*)\)$/s.exec(pattern) ?? [];
  let depth = 0;
  for (const [sign] of inside?.matchAll(/[()]/g) ?? []) {
    depth += sign === "(" ? 1 : -1;
    if (depth < 0) return false;
  }
  return inside !== undefined;
}

/** Outside a function, Go reads `fmt.Println($A)` as a conversion to a type, and no call would match. */
function patternArguments(pattern: string, language: string): string[] {
  if (language !== "Go" || !isOneCall(pattern)) return [`--pattern=${pattern}`];
  return [`--pattern=func _() { ${pattern} }`, "--selector=call_expression"];
}

/** Searches files of one language, by their paths from the root, or else one text. */
export async function runAstGrep(
  project: Project,
  pattern: string,
  language: string,
  subject: { files: string[] } | { text: string },
): Promise<Findings> {
  const { root: cwd, env, signal } = project;
  const [where, input] = "text" in subject ? [["--stdin"], subject.text] : [["--", ...subject.files], undefined];
  // A project's sgconfig.yml could map endings to other languages, or name a library to load.
  const flags = [`--config=${devNull}`, `--lang=${language}`, "--json=stream"];
  const { ending, exitCode, stdout, stderr } = await runProcess(
    [executable(project), "run", ...flags, ...patternArguments(pattern.trim(), language), ...where],
    { cwd, env, signal, input, timeoutMs: TIMEOUT_MS, maxOutput: MAX_OUTPUT, endOnFlood: true, keepDescendants: true },
  );
  signal?.throwIfAborted();
  if (ending !== "exited") throw badJob("find.pattern", "matches too much, or too slowly. Split the job with --glob.");
  const lastWords = cutText(oneLine(stderr.trim().split("\n").at(-1) ?? "").replace(/^\W+/, ""), 300);
  if (exitCode === BAD_PATTERN_EXIT) return { matches: [], refusal: lastWords };
  // Like grep, it exits 1 when nothing matches.
  if ((exitCode !== 0 && exitCode !== 1) || /^error/im.test(stderr))
    throw new PitheadError("AST_GREP_FAILED", `ast-grep failed: ${cutText(oneLine(stderr), 300)}`, { exitCode: 1 });
  const matches = stdout.split("\n").flatMap((line): SyntaxMatch[] => (line ? [JSON.parse(line)] : []));
  return { matches, isDoubtful: stderr.includes("ERROR node") };
}
