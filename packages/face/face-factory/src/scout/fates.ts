import { lstatSync } from "node:fs";
import { join, posix } from "node:path";
import { groupBy } from "../collections.js";
import { badJob } from "../job-error.js";
import type { Job } from "../job-schema.js";
import type { Fate, Spot } from "../ledger/records.js";
import type { Project } from "../project.js";
import { fileAbove, resolveJobPath } from "./named-spots.js";
import { fillPath } from "./path-template.js";

function targetOf(root: string, template: string, file: string): string {
  const filled = fillPath(template, file);
  const path = filled.endsWith("/") ? filled + posix.basename(file) : filled;
  if (/[*?]|\{(?!(?:dir|name|ext)\})\w*\}/.test(template)) {
    throw badJob("moveTo", `(${template}) takes no glob, and only {dir}, {name} and {ext}, as in {dir}/{name}.ts.`);
  }
  return resolveJobPath(root, path, "moveTo");
}

function checkFree(root: string, file: string, target: string, claimed: Map<string, string>): void {
  const refuse = (problem: string): Error => badJob("moveTo", `would move ${file} to ${target}, ${problem}.`);
  // On some disks, names that differ in letter case only are one file.
  const other = claimed.get(target.toLowerCase()) ?? file;
  if (other !== file) throw refuse(`which is taken by ${other}`);
  claimed.set(target.toLowerCase(), file);
  const blocker = fileAbove(root, target);
  if (blocker) throw refuse(`but ${blocker} is a file`);
  const there = lstatSync(join(root, target), { throwIfNoEntry: false });
  if (there) throw refuse(there.isDirectory() ? "which is a folder. To move it in there, end with /" : "which exists");
}

/** Gives every spot of a file that is moved or deleted the same fate, with a path that is checked against the disk. */
export function settleFates({ root }: Project, job: Job, spots: Spot[], files: ReadonlyMap<string, unknown>): void {
  if (job.moveTo === undefined && !job.spots?.some((spot) => spot.delete || spot.moveTo)) return;
  const claimed = new Map([...files.keys()].map((file) => [file.toLowerCase(), file]));
  for (const [file, inFile] of groupBy(spots, (spot) => spot.file)) {
    const isNew = files.get(file) === null;
    const asked: Fate[] = inFile.flatMap(({ fate }) => fate ?? []);
    if (isNew && asked.length > 0) throw badJob("spots", `would move or delete ${file}, which does not exist.`);
    if (!isNew && asked.length === 0 && job.moveTo !== undefined) asked.push({ moveTo: job.moveTo });
    const fates = asked.map((each) => ("moveTo" in each ? { moveTo: targetOf(root, each.moveTo, file) } : each));
    if (new Set(fates.map((each) => JSON.stringify(each))).size > 1)
      throw badJob("spots", `ask for two different things to become of ${file}.`);
    const [fate] = fates;
    const target = fate && "moveTo" in fate ? fate.moveTo : undefined;
    if (target !== undefined && target !== file) checkFree(root, file, target, claimed);
    for (const spot of inFile) spot.fate = target === file ? undefined : fate;
  }
}
