// The files that workers read and do not edit.
import { containedPath, relativeInside } from "@pithead/workspace-fs";
import { sum } from "../collections.js";
import { badJob } from "../job-error.js";
import type { Job } from "../job-schema.js";
import type { Plan, Spot } from "../ledger/records.js";
import { LIMITS, MIB } from "../limits.js";
import { type Project, projectReader } from "../project.js";
import { decodeSource } from "../text/source.js";
import { resolveJobPath } from "./named-spots.js";
import { fillPath, isTemplate } from "./path-template.js";
import { expandGlob, type FileList, isGlob } from "./whole-files.js";

type ContextFile = NonNullable<Plan["context"]>[number];

const CONVENTION_FILES = ["AGENTS.md", "CLAUDE.md", ".claude/CLAUDE.md"];
/** Every order pays for them. */
const CONVENTION_CHARACTERS = 16_000;
/** All of a job's context is kept in one record of its log. */
const STORED_CHARACTERS = 32 * MIB;

function textOf({ root }: Project, file: string): { text: string } | { problem: string } {
  const found = projectReader(root)(file);
  if (found.kind !== "file") return { problem: found.kind === "missing" ? "missing" : found.problem };
  return decodeSource(found.bytes) ?? { problem: "binary" };
}

/** One of these files is often a link to another, a copy of it, or the one line `@AGENTS.md`. */
function readConventions(project: Project, shown: ReadonlyMap<string, unknown>): ContextFile[] {
  const seen = new Set([""]);
  let room = CONVENTION_CHARACTERS;
  return CONVENTION_FILES.flatMap((name): ContextFile[] => {
    const real = containedPath(project.root, name);
    const file = real && relativeInside(project.root, real);
    const read = file && !shown.has(file) ? textOf(project, file) : undefined;
    let text = read && "text" in read ? read.text.replace(/^@?[./]*(?:AGENTS|CLAUDE)\.md\s*$/gm, "").trim() : "";
    if (seen.has(text)) return [];
    seen.add(text);
    if (text.length > room) {
      text = text.slice(0, Math.max(0, text.lastIndexOf("\n", room)));
      const part = text ? `only the first ${text.split("\n").length} lines` : "nothing";
      project.emit({ kind: "notice", text: `Workers see ${part} of ${name}. For all of it: --context ${name}` });
    }
    room -= text.length;
    return text ? [{ file: name, text, role: "rules" }] : [];
  });
}

/** Reads the context of the job and of its spots, and leaves real paths in each spot's `context`. */
export async function gatherContext(
  project: Project,
  job: Job,
  spots: Spot[],
  editedFiles: ReadonlyMap<string, unknown>,
  list: FileList,
): Promise<Plan["context"]> {
  const gathered = new Map<string, ContextFile>();
  let stored = 0;
  const take = (file: string, role: ContextFile["role"]): string | undefined => {
    if (gathered.has(file)) return undefined;
    // A file that the job makes is shown as the earlier turns have left it.
    const read = role === "spot" && editedFiles.get(file) === null ? { text: "" } : textOf(project, file);
    if ("problem" in read) return read.problem;
    gathered.set(file, { file, text: read.text, role });
    stored += read.text.length;
    if (stored > STORED_CHARACTERS) throw badJob("context", `is over ${STORED_CHARACTERS / MIB} MiB. Split the job.`);
    return undefined;
  };
  const takeAll = async (paths: readonly string[], role: ContextFile["role"]): Promise<string[]> => {
    const files: string[] = [];
    for (const path of paths) {
      if (isGlob(project, path)) files.push(...(await expandGlob(project, list, path, "context")));
      else files.push(resolveJobPath(project.root, path, "context"));
    }
    for (const file of files) {
      const problem = take(file, role);
      const advice = problem === "a directory" ? ` For its files: ${file}/**` : "";
      if (problem) throw badJob("context", `(${file}) cannot be read: it is ${problem}.${advice}`);
    }
    return files;
  };
  const checkSize = (files: readonly string[], whose: string): void => {
    if (sum(new Set(files), (file) => gathered.get(file)?.text.length ?? 0) <= LIMITS.contextCharacters) return;
    throw badJob(
      "context",
      `is over ${LIMITS.contextCharacters} characters ${whose}. Name fewer files, or use digest.`,
    );
  };

  const { context = [] } = job;
  const common = context.filter((path) => !isTemplate(path));
  checkSize(await takeAll(common, "job"), "for every order");
  const rules = job.conventions === false ? [] : readConventions(project, gathered);
  const templates = context.filter(isTemplate);
  const unmet = new Set(spots.length > 0 ? templates : []);
  const siblings = new Map<string, string[]>();
  const siblingsOf = (file: string): string[] =>
    templates.flatMap((template) => {
      const sibling = resolveJobPath(project.root, fillPath(template, file), "context");
      if (take(sibling, "spot") !== undefined) return [];
      unmet.delete(template);
      return [sibling];
    });
  for (const spot of spots) {
    if (!spot.context && templates.length === 0) continue;
    if (!siblings.has(spot.file)) siblings.set(spot.file, siblingsOf(spot.file));
    const own = (spot.context ?? []).map((path) => fillPath(path, spot.file));
    const files = [...new Set([...(await takeAll(own, "spot")), ...(siblings.get(spot.file) ?? [])])];
    checkSize(files, `for ${spot.file}`);
    spot.context = files.length > 0 ? files : undefined;
  }
  for (const template of unmet) throw badJob("context", `(${template}) names no text file, for any file of the job.`);
  const all = [...rules, ...gathered.values()];
  return all.length > 0 ? all : undefined;
}
