import { closeTicket, resumeTicket, reviseTicket, rule, stopRuns, type TicketRef } from "@pithead/operator-loop";
import { type Env, PitheadError } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import * as z from "zod";
import type { TicketAction } from "./api.js";

export const actionSchema: z.ZodType<TicketAction> = z.union([
  z.object({ action: z.enum(["run", "stop", "resume", "close"]) }),
  z.object({ action: z.enum(["rule", "revise"]), text: z.string() }),
]);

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

export async function act(ticket: TicketRef, request: TicketAction, launcher: Launcher): Promise<void> {
  if (request.action === "rule") rule(ticket, request.text);
  if (request.action === "revise") reviseTicket(ticket, request.text);
  if (request.action === "resume") resumeTicket(ticket);
  if (request.action === "stop") await stopRuns(ticket, [ticket.id]);
  if (request.action === "close") await closeTicket(ticket, launcher.env);
  if (request.action === "run") await startRun(ticket, launcher);
}
