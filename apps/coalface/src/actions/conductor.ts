import { EXIT, print, printJson, readStdin, report, terminalSafe } from "@pithead/cli-kit";
import {
  diffRun,
  type FactoryEvent,
  formatReceipt,
  LIMITS,
  type PlanSummary,
  parseJob,
  planJob,
  releaseOrders,
  submitReply,
  type WorkerResult,
  waveWidth,
} from "@pithead/face-factory";
import type { AgentId } from "@pithead/host-registry/agents";
import type { Flags } from "../commands/flags.js";
import { describeOrders, describeSubmission } from "../text/conductor.js";
import { describePlan } from "../text/plan.js";
import { modelsOn, pricingOn } from "./crew.js";
import { type JobFlags, ownFiles, readJobFile, readReportFlag, refuseIdleFlags, withJobFlags } from "./job-input.js";
import { printDiff } from "./reports.js";
import { finish, openForNewRun, openSession } from "./session.js";

/** A subagent has a system prompt and a tool, and sends both twice: to read its order, and to answer it. */
const SUBAGENT_OVERHEAD_TOKENS = 2500;

const conductingAgent = (): AgentId | undefined => (process.env.CLAUDECODE ? "claude-code" : undefined);

export async function plan(file: string, flags: Flags & JobFlags): Promise<void> {
  const spotsFrom = await readReportFlag({ ...flags, job: file });
  const session = openForNewRun(flags);
  const { config, display, options } = session;
  let summary: PlanSummary | undefined;
  const job = await parseJob(withJobFlags({ ...(await readJobFile(file)), ...spotsFrom }, undefined, flags));
  refuseIdleFlags(job, flags);
  const receipt = await planJob(job, {
    ...options,
    width: waveWidth(config.platformWidth, config.bandwidth),
    pricing: { ...(await pricingOn(conductingAgent(), session)), overheadTokens: SUBAGENT_OVERHEAD_TOKENS },
    exclude: ownFiles(file),
    onEvent(event: FactoryEvent): void {
      if (event.kind === "planned") summary = event.plan;
      display.show(event);
    },
  });
  if (!summary || receipt.stop) return finish(receipt, session, flags);
  const text = `${describePlan(summary)}\nNext: ${receipt.next}`;
  report(flags, { ...receipt, plan: summary }, () => terminalSafe(text));
}

export async function orders(flags: Flags): Promise<void> {
  const { config, display, language, options } = openSession(flags);
  const release = await releaseOrders(options);
  const { collected, receipt } = release;
  const models = modelsOn(conductingAgent(), config);
  const out = release.orders.map(({ prompt: _, ...order }) => ({ ...order, model: models[order.tier] }));
  const ending = out.length > 0 ? describeOrders(out, receipt) : formatReceipt(receipt, language);
  const isSampled = receipt.stop?.cause === "sample";
  if (flags.json) {
    for (const submission of collected) display.say(describeSubmission(submission));
    if (receipt.stop) display.say(formatReceipt(receipt, language));
    printJson(out);
  } else {
    if (isSampled) printDiff(await diffRun({ ...options, run: receipt.run }));
    print(terminalSafe([...collected.map(describeSubmission), ending].join("\n")));
  }
  if (receipt.stop && !isSampled) process.exitCode = EXIT.failed;
}

async function readReply({ rateLimited, failed }: SubmitFlags): Promise<string | WorkerResult> {
  if (rateLimited) return { outcome: "rate-limited", text: "a 429" };
  return failed ? { outcome: "failed", text: "it gave no reply" } : readStdin(LIMITS.replyBytes);
}

interface SubmitFlags extends Flags {
  rateLimited?: boolean;
  failed?: boolean;
}

export async function submit(unit: string, flags: SubmitFlags): Promise<void> {
  // Before the session takes over Ctrl-C, which must be able to end a wait for the keyboard.
  const reply = await readReply(flags);
  const submission = await submitReply(unit, reply, openSession(flags).options);
  const next = `Next: coalface orders${flags.run ? ` --run ${flags.run}` : ""}`;
  report(flags, submission, () => terminalSafe(`${describeSubmission(submission)}\n${next}`));
  if (submission.rejected.length > 0) process.exitCode = EXIT.failed;
}
