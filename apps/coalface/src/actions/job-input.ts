import { isUtf8 } from "node:buffer";
import { resolve } from "node:path";
import { readStdin } from "@pithead/cli-kit";
import { type Job, LIMITS } from "@pithead/face-factory";
import { errorMessage, isJsonObject, PitheadError, readBytes } from "@pithead/workspace-fs";

export interface JobFlags {
  find?: string;
  regex?: string;
  multiline?: boolean;
  pattern?: string;
  eachFile?: string[];
  spotsFrom?: string;
  moveTo?: string;
  context?: string[];
  conventions?: boolean;
  allowShrink?: boolean;
  word?: boolean;
  glob?: string[];
  replace?: string;
  job?: string;
  reach?: Job["reach"];
  gate?: string;
  check?: string;
  format?: string;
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

/** Read before a session takes over Ctrl-C, which must be able to end a wait for the keyboard. */
export async function readReportFlag({ spotsFrom, job }: JobFlags): Promise<Pick<Job, "spotsFrom">> {
  if (spotsFrom === undefined) return {};
  if (spotsFrom === "-" && job === "-")
    throw new PitheadError("USAGE", "The job and --spots-from cannot both come from stdin. Put one in a file.");
  const source = spotsFrom === "-" ? { text: await readStdin(LIMITS.reportBytes) } : { file: resolve(spotsFrom) };
  return { spotsFrom: { ...source, folder: process.cwd() } };
}

export function soughtBy({ find }: Partial<Job>): string | undefined {
  return find?.text ?? find?.regex ?? find?.pattern;
}

/** Whether the job says where its work is, so that no scout is needed. */
export function namesSpots({ find, eachFile, spotsFrom }: Partial<Job>): boolean {
  return Boolean(find || eachFile || spotsFrom);
}

/** Lays the command line over a job. */
export function withJobFlags(base: Partial<Job>, task: string | undefined, flags: JobFlags): Partial<Job> {
  const { find: text, regex, pattern, multiline, word, glob: globs, replace, reach, gate, allOrNothing } = flags;
  const { eachFile, moveTo, context, allowShrink, check, format } = flags;
  const job = {
    ...base,
    ...given({ task, replace, reach, gate, check, format, allOrNothing, eachFile, moveTo, context, allowShrink }),
  };
  if (flags.conventions === false) job.conventions = false;
  if ((text ?? regex ?? pattern) !== undefined) job.find = { ...base.find, text, regex, pattern };
  if (job.find) job.find = given({ ...job.find, ...given({ word, globs, multiline }) });
  if (globs && job.spotsFrom)
    job.spotsFrom = { ...(typeof job.spotsFrom === "string" ? { file: job.spotsFrom } : job.spotsFrom), globs };
  const sought = soughtBy(job);
  if (sought !== undefined && job.replace !== undefined) job.task ??= `Replace "${sought}" with "${job.replace}"`;
  if (job.task === undefined && moveTo !== undefined && namesSpots(job))
    return { ...job, task: `Move each file to ${moveTo}`, moveOnly: true };
  return job;
}

/** A flag that the job has no use for must not be passed over. */
export function refuseIdleFlags(job: Partial<Job>, { glob, word, multiline }: JobFlags): void {
  if (job.find || !(word || multiline || (glob && !job.spotsFrom))) return;
  const advice = job.eachFile ? " To leave files out: --each-file '!vendor'" : "";
  throw new PitheadError("USAGE", `--glob, --word and --multiline narrow a find, and this job has none.${advice}`);
}
