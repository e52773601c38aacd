import { isUtf8 } from "node:buffer";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findProjectRoot, homeDirectory, PitheadError, readBytes } from "@pithead/workspace-fs";
import { type ParseError, parse } from "jsonc-parser";
import { MAX_CONFIG_BYTES, parseConfigText } from "./config-file.js";
import { findFiles } from "./find-files.js";
import { agentFoldersIn, type ConfigPlace, canonicalPath, globalConfigPath, isDirectory } from "./locations.js";

export interface WriteTarget {
  path: string;
  /** The file that holds the config now, and that `path` replaces. */
  legacyPath?: string;
}

export interface EditableFile {
  bom: string;
  text: string;
  mode?: number;
}

const BOM = "\ufeff";

export function chooseTarget(name: string, place: ConfigPlace, global: boolean): WriteTarget {
  if (global) return { path: globalConfigPath(name, place.env) };
  const { project } = findFiles(name, place);
  if (project && !project.legacy) return { path: project.path };
  const level = project?.level ?? findProjectRoot(place.cwd, { home: homeDirectory(place.env) });
  if (!level) {
    const advice = "Run this inside one, or add --global to change every project.";
    throw new PitheadError("CONFIG_NO_PROJECT", `${place.cwd} is not a project. ${advice}`);
  }
  const present = agentFoldersIn(level, place.agentFolder);
  const folder = project?.folder ?? present.find((agent) => isDirectory(join(level, agent))) ?? ".claude";
  return { path: canonicalPath(name, level, folder), legacyPath: project?.path };
}

export function uneditableError(path: string, problem: string): PitheadError {
  const advice = "Nothing was written. Fix it or move it away, then run this again.";
  return new PitheadError("CONFIG_UNREADABLE", `${path} is not a readable config (${problem}). ${advice}`);
}

function syntaxErrorLine(text: string): string {
  const errors: ParseError[] = [];
  parse(text, errors, { allowTrailingComma: true });
  return errors[0] ? `, line ${text.slice(0, errors[0].offset).split("\n").length}` : "";
}

/** A file that an edit could damage is refused. A missing one is an empty object. */
export function readEditable(path: string): EditableFile {
  if (!existsSync(path)) return { bom: "", text: "{}\n" };
  const read = readBytes(path, MAX_CONFIG_BYTES);
  if (!read.ok) throw uneditableError(path, read.problem);
  if (!isUtf8(read.content)) throw uneditableError(path, "not saved as UTF-8");
  const content = read.content.toString();
  const bom = content.startsWith(BOM) ? BOM : "";
  const text = content.slice(bom.length);
  const { problem } = parseConfigText(text);
  if (problem) throw uneditableError(path, problem + syntaxErrorLine(text));
  return { bom, text, mode: read.stats.mode };
}
