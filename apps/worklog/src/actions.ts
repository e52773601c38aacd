import { setTimeout as sleep } from "node:timers/promises";
import {
  closeTicket,
  createTicket,
  openProject,
  resumeTicket,
  reviseTicket,
  rule,
  stopRuns,
  summarizeTicket,
  type TicketRef,
} from "@pithead/operator-loop";
import { type Env, maskingNotice, PitheadError } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import * as z from "zod";
import type { Done, NewTicketRequest, TicketAction } from "./api.js";

const START = { pollMs: 50, patienceMs: 15_000 };

const haltAt = z.number().optional();

export const actionSchema: z.ZodType<TicketAction> = z.union([
  z.object({ action: z.enum(["run", "stop", "resume", "close"]), haltAt }),
  z.object({ action: z.enum(["rule", "revise"]), text: z.string(), haltAt }),
]);

export const newTicketSchema: z.ZodType<NewTicketRequest> = z.object({
  project: z.string(),
  id: z.string(),
  text: z.string(),
});

export interface Launcher {
  /** What `operator` stands for. */
  operatorCommand: readonly [string, ...string[]];
  /** Default: ours. */
  env?: Env;
}

/** In a process of its own, so that closing the work log ends no run. */
async function startRun(
  { home, project, id }: TicketRef,
  { operatorCommand, env = process.env }: Launcher,
): Promise<void> {
  const command = [...operatorCommand, "run", "-p", project, "-t", id, "-n", "0", "--detach"] as const;
  const options = { env: { ...env, OPERATOR_HOME: home }, keepDescendants: true, timeoutMs: 120_000 };
  const { exitCode, stdout, stderr } = await runProcess(command, options);
  if (exitCode === 0) return;
  const said = (stderr.trim() || stdout.trim()).replace(/^error: /, "");
  throw new PitheadError("RUN_NOT_STARTED", said || `The run did not start. Try: operator run -p ${project} -t ${id}`);
}

/** Returns once the run shows in the ticket's records, so that Run is not offered again meanwhile. */
async function startRunAndWatch(ticket: TicketRef, launcher: Launcher): Promise<void> {
  const before = summarizeTicket(ticket);
  await startRun(ticket, launcher);
  if (before.status === "running") return;
  const isAsBefore = (): boolean => JSON.stringify(summarizeTicket(ticket)) === JSON.stringify(before);
  for (let waited = 0; waited < START.patienceMs && isAsBefore(); waited += START.pollMs) await sleep(START.pollMs);
}

function requireHalt(ticket: TicketRef, at: number): void {
  if (summarizeTicket(ticket).halt?.at === at) return;
  throw new PitheadError("HALT_CHANGED", "That question is no longer open, so nothing was recorded.");
}

export async function act(ticket: TicketRef, request: TicketAction, launcher: Launcher): Promise<Done> {
  if (request.haltAt !== undefined) requireHalt(ticket, request.haltAt);
  if (request.action === "rule") rule(ticket, request.text);
  if (request.action === "revise") reviseTicket(ticket, request.text);
  if (request.action === "resume") resumeTicket(ticket);
  if (request.action === "stop") await stopRuns(ticket, [ticket.id]);
  if (request.action === "close") await closeTicket(ticket, launcher.env);
  if (request.action === "run") await startRunAndWatch(ticket, launcher);
  return { note: "text" in request ? maskingNotice(request.text) : undefined };
}

export async function writeTicket(home: string, request: NewTicketRequest, { env }: Launcher): Promise<Done> {
  const { project, id, text } = request;
  await createTicket(openProject({ home, project }), { id, text }, env);
  return { note: maskingNotice(text) };
}
