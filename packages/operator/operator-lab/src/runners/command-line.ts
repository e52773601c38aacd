import { posix } from "node:path";
import { jsonIn, shellQuote, textAt } from "@pithead/workspace-fs";
import { sourceOf } from "./runner.js";

const FILES = /(["']?)\{files(?::([^{}]+))?\}\1/g;
const WORD = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;
const STEP = /(?:[^&|;"']|[<>]&|"[^"]*"|'[^']*')+/g;
const SCRIPT_CALL = /\b(?:npm|pnpm|yarn|bun)(?: +(?:run|run-script|-s|--silent))* +([\w:.-]+)/g;
const MAX_SCRIPT_DEPTH = 4;
/** A shell gets its whole command as one argument: 128 KB on Linux, and 8,191 characters for cmd.exe. */
const MAX_COMMAND_BYTES = process.platform === "win32" ? 7000 : 100_000;

export const wordsOf = (step: string): string[] => step.match(WORD) ?? [];
/** The simple commands between `&&`, `||`, `;` and `|`. */
export const stepsOf = (command: string): string[] => (command.match(STEP) ?? []).map((step) => step.trim());
export const mapSteps = (command: string, change: (step: string) => string): string => command.replace(STEP, change);
export const placeholdersIn = (command: string): number => command.match(FILES)?.length ?? 0;

export const quotePaths = (paths: readonly string[]): string =>
  paths.map((path) => shellQuote(/^[-@+]/.test(path) ? `./${path}` : path)).join(" ");

function keepEndings(files: readonly string[], endings: string): readonly string[] {
  const wanted = endings.split(",").map((ending) => ending.trim().replace(/^\*/, ""));
  return files.filter((file) => wanted.some((ending) => file.endsWith(ending)));
}

/** The files for each `{files}`. One that names no endings gets `plain`. */
export function filesTaken(command: string, files: readonly string[], plain: readonly string[]): string[] {
  return [...command.matchAll(FILES)].flatMap(([, , endings]) => (endings ? keepEndings(files, endings) : plain));
}

export function fillFiles(command: string, files: readonly string[], plain: readonly string[] = files): string {
  if (placeholdersIn(command) === 0) return `${command} ${quotePaths(plain)}`.trimEnd();
  return command.replace(FILES, (_all, _quote, endings?: string) =>
    quotePaths(endings ? keepEndings(files, endings) : plain),
  );
}

/** Groups of files that each fit one command line. No files make one empty group. */
export function inBatches(command: string, files: readonly string[]): string[][] {
  const room = (MAX_COMMAND_BYTES - Buffer.byteLength(command)) / Math.max(1, placeholdersIn(command));
  const batches: string[][] = [[]];
  let used = 0;
  for (const file of files) {
    const size = Buffer.byteLength(quotePaths([file])) + 1;
    if (used > 0 && used + size > room) {
      batches.push([]);
      used = 0;
    }
    batches.at(-1)?.push(file);
    used += size;
  }
  return batches;
}

export const scriptOf = (root: string, name: string): string | undefined =>
  textAt(jsonIn(sourceOf(root, "package.json")), "scripts", name);

/** The command, with each call of a script in package.json replaced by the script. */
export function withScripts(root: string, command: string, depth: number = 0): string {
  if (depth === MAX_SCRIPT_DEPTH) return command;
  return command.replace(SCRIPT_CALL, (call, name: string) => {
    const script = scriptOf(root, name === "t" ? "test" : name);
    return script === undefined ? call : withScripts(root, script, depth + 1);
  });
}

/** `path` as seen from where the command runs, which a leading `cd` changes. */
export function fromFolderOf(command: string, path: string): string {
  const folder = /^cd +["']?([^"'&;]+?)["']? *(?:&&|;)/.exec(command)?.[1] ?? ".";
  return posix.relative(posix.resolve("/", folder), posix.resolve("/", path)) || ".";
}

/**
 * For a runner that takes no paths: drops `{files}`, and has `change` rewrite the words of the step that starts it.
 */
export function rewriteStep(command: string, program: RegExp, change: (words: string[]) => string[]): string {
  const bare = command.replace(FILES, "").replace(/\s+#\s*$/, "");
  return mapSteps(bare, (step) =>
    program.test(step) ? step.replace(step.trim(), () => change(wordsOf(step)).join(" ")) : step,
  ).trim();
}

/** Adds arguments before a redirection or a `--`. */
export function addArguments(words: readonly string[], added: readonly string[]): string[] {
  const end = words.findIndex((word) => /^(?:--$|-args$|\d?[<>]|#)/.test(word));
  return words.toSpliced(end < 0 ? words.length : end, 0, ...added);
}
