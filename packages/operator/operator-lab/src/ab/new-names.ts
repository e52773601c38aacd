import { posix } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Checkout, FileChange } from "@pithead/worktrees";
import type { TestCase } from "../runners/cases.js";
import { sourceOf } from "../runners/runner.js";
import { isTestOrSupportFile } from "../test-files.js";
import { textAtCommit } from "./change.js";

/** A compiled language needs none of this: there a test of a missing name does not build. */
const INTERPRETED = /\.(?:[cm]?[jt]sx?|vue|svelte|py)$/;
const MAX_LINE = 500;

/** Each captures a name, or a list of names, that other files can import. */
const EXPORTS = [
  /^export (?:default )?(?:declare |abstract |async )*(?:function\*?|class|const|let|var|enum) +([\w$]+)/gm,
  /^(?:module\.)?exports\.([\w$]+) *=/gm,
  /^(?:export|module\.exports *=) *\{([^}]{0,5000})\}/gm,
  /^(?:async def|def|class) (\w+)/gm,
  /^([A-Za-z_]\w*)(?:: [^=\n]+)? = /gm,
  /^from \.\S* import (\([^)]{0,5000}\)|.*)/gm,
];
/** And these, one that is reached through a value: a method, or a function as a property. */
const MEMBERS = [
  /^[ \t]*(?:(?:static|async|public|private|protected|get|function) )*\*?([\w$]+)(?:<.*>)?\((?:.*\{[^{]*)?$/gm,
  /([\w$]+) *[:=] *(?:async )?(?:function\b|\([^()\n]*\)[^=\n]{0,80}=>|[\w$]+ *=>)/g,
  /^[\w$.]+\.([\w$]+) *= /gm,
  /^[ \t]+(?:async def|def|class) (\w+)/gm,
  /\bself\.(\w+)(?:: [^=\n]+)? = /g,
];
const PARAMETERS = /\bdef (\w+)\(([^)]{0,2000})/g;

const MISSING = [
  /([\w$]+)\)? is not (?:a function|a constructor|defined)/,
  /(?:(?<!'NoneType' object )has no attribute|does not have the attribute|cannot import name|export named|NameError: name) ['"]([\w$]+)/,
  /Property [`"']?([\w$]+)[`"']? (?:does not exist|is not defined)|([\w$]+) does not exist/,
];
const MISSING_KEYWORD = /(\w+)\(\) got an unexpected keyword argument '(\w+)/;
const MISSING_MODULE =
  /(?:Cannot find (?:module|package)|No module named|Failed to (?:load url|resolve import)) ['"]?([^'"\s]+)/;
/** How an assertion fails on a name that is not there. */
const FOUND_NOTHING = /\bundefined\b|\bfalsy\b|\bfalse\b|\bNone\b/i;
const IMPORTS =
  /(?:^|;)[ \t]*(?:import [^"';]{0,2000}|from \S+ import .*|(?:const|let|var) [^=;]{0,2000}= *(?:await import|require)\()/gm;

const wordsIn = (text: string): string[] => text.match(/[\w$]+/g) ?? [];

function namesIn(text: string, patterns: readonly RegExp[]): string[] {
  return patterns.flatMap((pattern) => [...text.matchAll(pattern)].flatMap(([, names = ""]) => wordsIn(names)));
}

export interface NewNames {
  exported: Set<string>;
  /** With the exported ones. */
  all: Set<string>;
  /** Python's, each as `function parameter`. */
  parameters: Set<string>;
  /** New files, without folder and ending. */
  modules: Set<string>;
}

const stemOf = (path: string): string => posix.parse(path.replace(/\/(?:index|__init__)\.\w+$/, "")).name;

const parametersIn = (text: string): string[] =>
  [...text.matchAll(PARAMETERS)].flatMap(([, owner, list = ""]) => wordsIn(list).map((name) => `${owner} ${name}`));

const withShortLines = (text: string): string =>
  text
    .split(/\r?\n/)
    .map((line) => line.slice(0, MAX_LINE))
    .join("\n");

/** The names that the changed code defines, and did not define at `base`. One that moved between files is not new. */
export async function readNewNames(checkout: Checkout, base: string, code: readonly FileChange[]): Promise<NewNames> {
  const files = code.filter(({ path }) => INTERPRETED.test(path));
  const after = files.map(({ path }) => withShortLines(sourceOf(checkout.root, path)));
  const before: string[] = [];
  for (const { path, status } of files) {
    if (status !== "added") before.push(withShortLines(await textAtCommit(checkout, base, path)));
  }
  const gained = (read: (text: string) => string[]): string[] => {
    const old = new Set(before.flatMap(read));
    return after.flatMap(read).filter((name) => !old.has(name));
  };
  const exported = gained((text) => namesIn(text, EXPORTS));
  return {
    exported: new Set(exported),
    all: new Set([...exported, ...gained((text) => namesIn(text, MEMBERS))]),
    parameters: new Set(gained(parametersIn)),
    modules: new Set(files.filter(({ status }) => status === "added").map(({ path }) => stemOf(path))),
  };
}

/** The project's own line that was running when the test failed. */
function innermostFrame(trace: string): { path: string; line: number } | undefined {
  const javascript = [...trace.matchAll(/^\s+at (?:.*\()?([^()\n]+?):(\d+):\d+\)?$/gm)];
  const python = [...trace.matchAll(/^(\S+\.py):(\d+):/gm)].reverse();
  const [, path, line] =
    [...javascript, ...python].find(
      ([, file = ""]) => !/^(?:node:|file:|\.\.|\/|\w:)|node_modules|-packages/.test(file),
    ) ?? [];
  return path ? { path, line: Number(line) } : undefined;
}

/** Whether the line uses a new name of an imported module, as `helper`, `cart.helper` or `hasattr(cart, "helper")`. */
function usesNewExport(text: string, line: number, { exported }: NewNames): boolean {
  const imported = new Set((text.match(IMPORTS) ?? []).flatMap(wordsIn));
  const code = text.split("\n")[line - 1]?.slice(0, MAX_LINE) ?? "";
  const isNew = (owner: string = "", name: string = owner): boolean => imported.has(owner) && exported.has(name);
  // What the line calls was there, or the call would have thrown.
  const bare = code.matchAll(/(?<![\w$.'"])([\w$]+)(?![\w$(])/g);
  const member = code.matchAll(/(?<![\w$.'"])([\w$]+)(?:\??\.|\[['"]|, *['"]|\)[\w.]*\(['"])([\w$]+)(?![\w$(])/g);
  const within = code.matchAll(/['"]([\w$]+)['"] in (?:dir\()?([\w$]+)/g);
  return (
    [...bare, ...member].some(([, owner, name]) => isNew(owner, name)) ||
    [...within].some(([, name, owner]) => isNew(owner, name))
  );
}

/** Whether the text complains that one of the new names is not there. */
export function missesNewName(text: string, names: NewNames): boolean {
  const [, owner, keyword] = MISSING_KEYWORD.exec(text) ?? [];
  if (names.parameters.has(`${owner} ${keyword}`)) return true;
  return MISSING.some((pattern) => pattern.exec(text)?.some((name, index) => index > 0 && names.all.has(name)));
}

/**
 * Whether a test failed on the old code only because it asks for something that the change defines. Such a test would
 * fail there whatever the old code did. When the old code itself trips over the name, that is a real fault.
 */
export function failsForNewName(root: string, { file, message = "" }: TestCase, names: NewNames): boolean {
  const trace = stripVTControlCharacters(message);
  const [said = ""] = trace.split(/\n\s+at /, 1).map((text) => text.slice(0, 4 * MAX_LINE));
  const frame = innermostFrame(trace);
  if (frame && frame.path !== file && !isTestOrSupportFile(frame.path)) return false;
  if (missesNewName(said, names)) return true;
  const module = MISSING_MODULE.exec(said)?.[1];
  if (module) return [stemOf(module), module.split(".").at(-1) ?? ""].some((name) => names.modules.has(name));
  return (
    frame !== undefined && FOUND_NOTHING.test(said) && usesNewExport(sourceOf(root, frame.path), frame.line, names)
  );
}
