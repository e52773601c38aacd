import { isUtf8 } from "node:buffer";
import { resolve } from "node:path";
import { readStdin } from "@pithead/cli-kit";
import { type Job, LIMITS } from "@pithead/face-factory";
import { errorMessage, isJsonObject, PitheadError, readBytes } from "@pithead/workspace-fs";

export interface JobFlags {
  find?: string;
  regex?: string;
  word?: boolean;
  glob?: string[];
  replace?: string;
  job?: string;
  reach?: Job["reach"];
  gate?: string;
  allOrNothing?: boolean;
}

async function readJobText(file: string): Promise<string> {
  if (file === "-") return readStdin(LIMITS.jobBytes);
  const read = readBytes(file, LIMITS.jobBytes);
  if (read.ok && isUtf8(read.content)) return new TextDecoder().decode(read.content);
  if (read.ok) throw new PitheadError("BAD_JOB", `The job file ${file} is not UTF-8 text. Save it as UTF-8.`);
  const problem = read.problem === "too large" ? `over ${LIMITS.jobBytes / 2 ** 20} MiB` : read.problem;
  throw new PitheadError("BAD_JOB", `The job file ${file} is ${problem}.`);
}

/** A job file's fields, not yet checked. */
export async function readJobFile(file: string): Promise<Partial<Job>> {
  const text = await readJobText(file);
  const refuse = (problem: string): PitheadError =>
    new PitheadError("BAD_JOB", `The job ${file === "-" ? "on stdin" : `file ${file}`} ${problem}`);
  if (text.includes("\0")) throw refuse("is not UTF-8 text. Save it as UTF-8.");
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch (error) {
    throw refuse(`is not valid JSON, which has no comments or trailing commas: ${errorMessage(error)}`);
  }
  if (isJsonObject(fields)) return fields;
  throw refuse('is not a JSON object, such as {"task": "...", "find": {"text": "..."}}.');
}

/** A job file that lies in the project holds the very text that it searches for. */
export function ownFiles(file: string | undefined): string[] {
  return file === undefined || file === "-" ? [] : [resolve(file)];
}

function given<Fields extends object>(fields: Fields): Partial<Fields> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;
}

/** Lays the command line over a job. */
export function withJobFlags(base: Partial<Job>, task: string | undefined, flags: JobFlags): Partial<Job> {
  const { find: text, regex, word, glob: globs, replace, reach, gate, allOrNothing } = flags;
  const job = { ...base, ...given({ task, replace, reach, gate, allOrNothing }) };
  const pattern = text ?? regex;
  if (pattern !== undefined) job.find = { ...base.find, text, regex };
  if (job.find) job.find = given({ ...job.find, ...given({ word, globs }) });
  const sought = job.find?.text ?? job.find?.regex;
  if (sought !== undefined && job.replace !== undefined) job.task ??= `Replace "${sought}" with "${job.replace}"`;
  return job;
}
