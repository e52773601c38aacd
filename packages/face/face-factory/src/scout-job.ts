import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { answerOf } from "@pithead/agent-kit";
import { cutText, errorMessage, isPitheadError, PitheadError } from "@pithead/workspace-fs";
import { lookAtProject } from "./access.js";
import { parseJob } from "./job.js";
import type { Job } from "./job-schema.js";
import type { Spend } from "./ledger/records.js";
import type { Pricing } from "./plan/plan.js";
import { makeStateFolder, type Project, type ProjectOptions } from "./project.js";
import { asNote } from "./qc/check-reply.js";
import { declaredGates } from "./scout/declared-gates.js";
import instructions from "./scout/scout.md";
import { survey } from "./scout/survey.js";
import { priceUnder, spendOf } from "./waves/spend.js";
import { callWorker, DEFAULT_WORKER_TIMEOUT_MS, type Worker, type WorkerResult } from "./waves/worker.js";

const RATE_LIMIT_WAITS_MS = [1000, 4000, 15_000];
const MAX_PROBLEM_CHARACTERS = 1000;

export interface ScoutOptions extends ProjectOptions {
  worker: Worker;
  workerTimeoutMs?: number;
  pricing?: Pricing;
  /** The scout is ended once it has cost this much. */
  maxCostUsd?: number;
  /** Keep the scout to these paths. */
  globs?: string[];
}

async function ask(project: Project, prompt: string, options: ScoutOptions): Promise<WorkerResult> {
  const folder = mkdtempSync(join(makeStateFolder(project), "scout-"));
  const order = { unit: "scout", tier: "main" as const, prompt, promptFile: join(folder, "scout.md"), spots: [] };
  const signal = project.signal ?? new AbortController().signal;
  const context = {
    maxCostUsd: options.maxCostUsd,
    signal,
    timeoutMs: options.workerTimeoutMs ?? DEFAULT_WORKER_TIMEOUT_MS,
    onSpawn: () => undefined,
  };
  try {
    writeFileSync(order.promptFile, prompt);
    let result = await callWorker(options.worker, order, context);
    for (const wait of RATE_LIMIT_WAITS_MS) {
      if (result.outcome !== "rate-limited") break;
      await sleep(wait, undefined, { signal });
      result = await callWorker(options.worker, order, context);
    }
    signal.throwIfAborted();
    return result;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function readJob(project: Project, reply: string, task: string, globs: string[] | undefined): Promise<Job> {
  const answer = answerOf({ text: reply }, ["find", "spots", "eachFile", "shape", "gate", "replace", "digest"]);
  if (!answer) throw new PitheadError("BAD_JOB", `Its answer holds no JSON object: ${reply}`);
  // A model leaves the fields that it does not need empty, and an empty `replace` would delete every match.
  const written = JSON.parse(JSON.stringify(answer), (_, value) => (value === "" ? undefined : value));
  // What runs a command, reads outside the project or turns a safeguard off is the user's to ask for.
  const { check, format, spotsFrom, allowShrink, conventions, ...allowed } = written;
  const job = await parseJob({ ...allowed, task });
  if (globs?.length && job.find) job.find.globs = globs;
  // The run surveys again, and says then what there is to say.
  const { spots } = await survey({ ...project, emit: () => undefined }, job);
  if (!globs?.length) return job;
  const isWanted = (await import("./scout/globs.js")).globFilter(globs);
  const stray = spots.find(({ file }) => !isWanted(file));
  if (stray) throw new PitheadError("BAD_JOB", `${stray.file} is outside ${globs.join(", ")}.`);
  return job;
}

function withSafeGate(project: Project, job: Job): Job {
  if (job.gate === undefined) return job;
  const known = declaredGates(project.root).flatMap(({ command, spellings }) => [command, ...spellings]);
  if (known.includes(job.gate.trim())) return job;
  const text = `The scout's gate (${asNote(job.gate)}) is not one of the project's declared checks, so it is not used. To name one: --gate CMD`;
  project.emit({ kind: "notice", text });
  return { ...job, gate: undefined };
}

function addSpend(a: Spend, b: Spend): Spend {
  return {
    input: a.input + b.input,
    output: a.output + b.output,
    tokensReported: a.tokensReported && b.tokensReported,
    usd: a.usd === undefined || b.usd === undefined ? undefined : a.usd + b.usd,
    usdReported: a.usdReported && b.usdReported,
  };
}

/** Has a model write the job for a task. The job is checked against the schema and the disk, and goes back once. */
export async function scoutJob(task: string, options: ScoutOptions): Promise<{ job: Job; spend: Spend }> {
  const project = await lookAtProject(options);
  const gates = declaredGates(project.root).map(({ command }) => command);
  const scope = options.globs?.length ? `- Keep to these paths: ${options.globs.join(", ")}\n` : "";
  const prompt = `${instructions}- \`gate\` must be one of: ${gates.join(", ") || "none, so leave it out"}\n${scope}\n# Task\n${task}\n`;
  let spend: Spend | undefined;
  let problem = "";
  const { maxCostUsd } = options;
  for (let attempt = 0; attempt < 2; attempt++) {
    const asked = problem ? `${prompt}\n# Your last answer was refused\n${problem}\n` : prompt;
    const result = await ask(project, asked, { ...options, maxCostUsd: maxCostUsd && maxCostUsd - (spend?.usd ?? 0) });
    const cost = spendOf(asked, result, priceUnder(maxCostUsd, options.pricing?.main));
    spend = spend ? addSpend(spend, cost) : cost;
    problem = result.text;
    if (result.outcome !== "done") break;
    try {
      return { job: withSafeGate(project, await readJob(project, result.text, task, options.globs)), spend };
    } catch (error) {
      if (isPitheadError(error) && error.code === "NOT_SWARMABLE") throw error;
      problem = cutText(errorMessage(error), MAX_PROBLEM_CHARACTERS);
    }
  }
  const advice = "Nothing was changed. To say where the work is yourself, use --find, --regex or --job.";
  throw new PitheadError("SCOUT_FAILED", `The scout wrote no usable job: ${asNote(problem)}\n${advice}`, {
    exitCode: 1,
  });
}
