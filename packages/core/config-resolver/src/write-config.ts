import { lstatSync, mkdirSync, symlinkSync, unlinkSync } from "node:fs";
import { dirname, relative } from "node:path";
import { PitheadError, realPath, writeFileAtomic } from "@pithead/workspace-fs";
import { MAX_CONFIG_BYTES, parseConfigText } from "./config-file.js";
import type { Tool } from "./define-tool.js";
import { type Explanation, explainConfig } from "./explain.js";
import { removeProperty, setProperty } from "./jsonc-edit.js";
import { findKey } from "./key-names.js";
import type { ConfigPlace } from "./locations.js";
import { type Edit, planEdits, unknownKeyError } from "./plan-edits.js";
import { chooseTarget, type EditableFile, readEditable, uneditableError, type WriteTarget } from "./write-target.js";

export interface ConfigChange {
  /** By dotted key. Text is read as it would be on a command line: `"false"`, `"5"`, JSON. */
  set?: Readonly<Record<string, unknown>>;
  /** Keys or groups. A key that the tool does not know can be removed too, if the file has it. */
  unset?: readonly string[];
  /** Write the global file, not the project's. */
  global?: boolean;
}

export interface ConfigureResult {
  path: string;
  /** False when the file already said all this. */
  written: boolean;
  set: Record<string, unknown>;
  /** The keys that the file had, and now has not. */
  unset: string[];
  /** The legacy file that was moved to `path`. */
  migratedFrom?: string;
  /** One for each value that was written but is not in effect. */
  warnings: string[];
}

function removeKey(tool: Tool, text: string, name: string): string {
  const known = findKey(tool.keys, name);
  const result = removeProperty(removeProperty(text, known?.path ?? name.split(".")), [name]);
  const isGroup = Object.keys(tool.keys).some((key) => key.startsWith(`${name}.`));
  if (result === text && !known && !isGroup) throw unknownKeyError(tool, name);
  return result;
}

function editFile(tool: Tool, path: string, edits: Edit[], unset: readonly string[]): EditedFile {
  try {
    const file = readEditable(path);
    const removed: string[] = [];
    let { text } = file;
    for (const name of unset) {
      const shorter = removeKey(tool, text, name);
      if (shorter !== text) removed.push(name);
      text = shorter;
    }
    for (const edit of edits) text = setProperty(text, edit.path, edit.value);
    const problem = Buffer.byteLength(file.bom + text) > MAX_CONFIG_BYTES ? "too large" : parseConfigText(text).problem;
    if (problem) throw uneditableError(path, `${problem} after this change`);
    return { ...file, text, removed, changed: text !== file.text };
  } catch (error) {
    throw error instanceof RangeError ? uneditableError(path, "nested too deeply") : error;
  }
}

interface EditedFile extends EditableFile {
  removed: string[];
  changed: boolean;
}

function save({ path, legacyPath }: WriteTarget, { bom, text, mode }: EditableFile): void {
  if (legacyPath && lstatSync(path, { throwIfNoEntry: false })) throw uneditableError(path, "not a regular file");
  mkdirSync(dirname(path), { recursive: true });
  // A legacy link, into someone's dotfiles say, moves as a link.
  const linked = legacyPath && lstatSync(legacyPath).isSymbolicLink() ? realPath(legacyPath) : undefined;
  if (linked) symlinkSync(relative(realPath(dirname(path)), linked), path);
  writeFileAtomic(path, bom + text, { mode });
  if (legacyPath) unlinkSync(legacyPath);
}

function overrideWarning(
  tool: Tool,
  { name, value }: Edit,
  global: boolean,
  { sources }: Explanation<unknown>,
): string[] {
  const source = sources[name];
  const effective = JSON.stringify(source?.value) ?? "unset";
  if (!source || (effective === JSON.stringify(value) && (global || !source.globalOnly))) return [];
  if (global) return [`In this project, ${name} stays ${effective}: ${source.path} sets it.`];
  const cause = source.globalOnly ? "only the global file can set it" : "a project file can only quieten it";
  return [`${name} stays ${effective}: ${cause}. To change it, run ${tool.name} configure again with --global.`];
}

/** Changes one config file and keeps the rest of it as it is. Throws a `PitheadError`, having written nothing, on bad input. */
export function configure(tool: Tool, place: ConfigPlace, change: ConfigChange): ConfigureResult {
  const { set = {}, unset = [], global = false } = change;
  const edits = planEdits(tool, set);
  const both = unset.find((name) => Object.hasOwn(set, name));
  if (both) throw new PitheadError("CONFIG_CONFLICT", `${both} is both set and unset. Give only one of the two.`);
  const target = chooseTarget(tool.name, place, global);
  const file = editFile(tool, target.legacyPath ?? target.path, edits, unset);
  const written = file.changed || target.legacyPath !== undefined;
  if (written) save(target, file);
  const outcome = explainConfig(tool, place);
  return {
    path: target.path,
    written,
    set: Object.fromEntries(edits.map(({ name, value }) => [name, value])),
    unset: file.removed,
    migratedFrom: target.legacyPath,
    warnings: edits.flatMap((edit) => overrideWarning(tool, edit, global, outcome)),
  };
}
