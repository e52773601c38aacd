import { existsSync } from "node:fs";
import { EXIT, report, terminalSafe } from "@pithead/cli-kit";
import {
  applyRun,
  diffRun,
  formatUsd,
  type Job,
  needsWorkers,
  type PlanOptions,
  parseJob,
  previewJob,
  type Receipt,
  readReceipt,
  resumeRun,
  retryRun,
  rollbackRun,
  runJob,
  scoutJob,
  waveWidth,
} from "@pithead/face-factory";
import { AGENT_IDS } from "@pithead/host-registry/agents";
import { errorCode, isPitheadError, PitheadError, realPath, relativeInside } from "@pithead/workspace-fs";
import type { Flags } from "../commands/flags.js";
import { describePlan } from "../text/plan.js";
import { regexHints } from "../text/regex-hints.js";
import { type Crew, hireCrew } from "./crew.js";
import {
  type JobFlags,
  namesSpots,
  ownFiles,
  readJobFile,
  readReportFlag,
  refuseIdleFlags,
  soughtBy,
  withJobFlags,
} from "./job-input.js";
import { printDiff } from "./reports.js";
import { finish, openForNewRun, openSession, refuseNesting, type Session, showReceipt } from "./session.js";

interface RunFlags extends Flags, JobFlags {
  dryRun?: boolean;
  apply: boolean;
}

type Prepared = Crew & Pick<PlanOptions, "scout"> & { job: Job };

function usage(problem: string): PitheadError {
  return new PitheadError("USAGE", `${problem} For examples: coalface run --help`);
}

async function scout(task: string, flags: RunFlags, session: Session): Promise<Prepared> {
  if (flags.replace !== undefined || flags.word || flags.multiline)
    throw usage("--replace, --word and --multiline need --find or --regex.");
  // What the user gave is checked before the scout is paid.
  await parseJob(withJobFlags({ find: { text: "-" } }, task, flags));
  const crew = await hireCrew(session, flags);
  session.display.say("Scouting for the spots, read-only.");
  const { job, spend } = await scoutJob(task, { ...session.options, ...crew, globs: flags.glob });
  if (job.replace !== undefined) {
    const sought = JSON.stringify(soughtBy(job));
    session.display.say(`The scout chose a plain replacement: ${sought} with ${JSON.stringify(job.replace)}`);
  }
  if (job.moveTo !== undefined) session.display.say(`The scout chose to move each file to ${job.moveTo}`);
  const doomed = job.spots?.filter((spot) => spot.delete).map(({ file }) => file) ?? [];
  if (doomed.length > 0) session.display.say(`The scout chose to delete: ${doomed.join(", ")}`);
  if (job.gate && !flags.gate) session.display.say(`The scout chose the gate: ${job.gate}`);
  if (spend.usd !== undefined) session.display.say(`The scout cost ${formatUsd(spend.usd, !spend.usdReported)}.`);
  return { ...crew, scout: spend, job: await parseJob(withJobFlags(job, task, flags)) };
}

async function prepare(fields: Partial<Job>, flags: RunFlags, session: Session): Promise<Prepared> {
  if (flags.job === undefined) {
    if (fields.task === undefined) throw usage('Say what to do: coalface run "task", or --find A --replace B.');
    if (!namesSpots(fields)) return scout(fields.task, flags, session);
  }
  refuseIdleFlags(fields, flags);
  const job = await parseJob(fields);
  if (!needsWorkers(job)) return { job };
  const crew = await hireCrew(session, flags).catch((error: unknown) => {
    if (flags.dryRun && errorCode(error) === "NO_AGENT") return {};
    throw error;
  });
  return { ...crew, job };
}

async function conclude(receipt: Receipt, session: Session, flags: Flags): Promise<void> {
  session.display.clear();
  if (receipt.status === "no-matches" && receipt.files.searched === 0) {
    session.display.say(
      `No file was searched. Globs start at ${session.options.root}, and ignored files are left out.`,
    );
  }
  const waits = receipt.status === "ready" || receipt.stop?.cause === "sample";
  if (waits && !flags.json) printDiff(await diffRun({ ...session.options, run: receipt.run }));
  finish(receipt, session, flags);
}

export async function run(task: string | undefined, flags: RunFlags): Promise<void> {
  const spotsFrom = await readReportFlag(flags);
  const session = openForNewRun(flags);
  const base = { ...(flags.job === undefined ? {} : await readJobFile(flags.job)), ...spotsFrom };
  const { job, labels, ...crew } = await prepare(withJobFlags(base, task, flags), flags, session);
  const options = {
    ...session.options,
    ...crew,
    width: waveWidth(session.config.platformWidth, session.config.bandwidth),
    exclude: ownFiles(flags.job),
    labels: flags.apply ? labels : { ...labels, apply: "later" },
    apply: flags.apply,
  };
  for (const hint of regexHints(job)) session.display.say(hint);
  if (!flags.dryRun) return conclude(await runJob(job, options), session, flags);
  const plan = await previewJob(job, options);
  const scouted = crew.scout ? `\nTo skip the scout next time, save this for --job:\n${JSON.stringify(job)}` : "";
  report(flags, { ...plan, job }, () => terminalSafe(`${describePlan(plan)}\nDry run: nothing was changed.${scouted}`));
}

/** The workers that the flags name, or else those that the run had. */
function rehire({ labels, run: id }: Receipt, session: Session, flags: Flags): Promise<Crew> {
  if (flags.agent || flags.workerCommand !== undefined) return hireCrew(session, flags);
  const agent = AGENT_IDS.find((known) => known === labels.agent);
  if (agent || labels.workerCommand) return hireCrew(session, { agent, workerCommand: labels.workerCommand });
  const other = labels.route === "conductor" ? ` Or hand out its orders yourself: coalface orders --run ${id}` : "";
  throw new PitheadError("NO_WORKER", `Run ${id} needs --agent or --worker-command.${other}`);
}

export async function resume(flags: Flags): Promise<void> {
  refuseNesting();
  const session = openSession(flags);
  const before = await readReceipt({ ...session.options, onEvent: undefined });
  const needsWorkers = before.status !== "applied" && before.workers.done < before.workers.units;
  // With every order back, workers are needed only if the apply calls for a repair.
  const hired = async (): Promise<Crew> => (before.workers.units > 0 ? rehire(before, session, flags) : {});
  const { worker } = await hired().catch((error: unknown): Crew => {
    if (needsWorkers || !isPitheadError(error)) throw error;
    return {};
  });
  const options = { ...session.options, run: before.run, worker, apply: before.labels.apply !== "later" };
  await conclude(await resumeRun(options), session, flags);
}

/** A path that exists is meant from the working directory, as the shell completed it. Anything else starts at the root. */
function fromRoot(paths: readonly string[] | undefined, { options: { root } }: Session): string[] | undefined {
  return paths?.map((path) => (existsSync(path) && relativeInside(root, realPath(path))) || path);
}

export async function retry(named: readonly string[], flags: Flags & { note?: string }): Promise<void> {
  refuseNesting();
  const session = openSession(flags);
  const before = await readReceipt({ ...session.options, onEvent: undefined });
  const isConducted = before.labels.route === "conductor" && !flags.agent && flags.workerCommand === undefined;
  const { worker }: Crew = isConducted || before.workers.units === 0 ? {} : await rehire(before, session, flags);
  const options = { ...session.options, run: before.run, worker, apply: before.labels.apply !== "later" };
  const receipt = await retryRun({ ...options, files: fromRoot(named, session), note: flags.note });
  if (isConducted) showReceipt(receipt, session, flags);
  else await conclude(receipt, session, flags);
}

export async function apply(flags: Flags & { partial?: boolean; except?: string[] }): Promise<void> {
  const { gate, check, format, partial } = flags;
  for (const [name, command] of Object.entries({ gate, check, format })) {
    if (command?.trim() === "") throw new PitheadError("USAGE", `--${name} is blank. Name a command, or leave it out.`);
  }
  const session = openSession(flags);
  const except = fromRoot(flags.except, session);
  finish(await applyRun({ ...session.options, gate, check, format, partial, except }), session, flags);
}

export async function rollback(flags: Flags): Promise<void> {
  const session = openSession(flags);
  const receipt = await rollbackRun(session.options);
  if (!receipt.rolledBack) session.display.say(`Run ${receipt.run} wrote no file, so there is nothing to put back.`);
  showReceipt(receipt, session, flags);
  if (receipt.rollback?.kept.length) process.exitCode = EXIT.failed;
}
