import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { report, terminalSafe } from "@pithead/cli-kit";
import {
  checkRepository,
  haltCommand,
  type Project,
  projectPath,
  ROLE_OF_ACTION,
  type Runner,
  refuseNestedRun,
  requireFit,
  roleBlockedUntil,
  spentToday,
  summarizeTicket,
  type TicketRef,
} from "@pithead/operator-loop";
import { PitheadError } from "@pithead/workspace-fs";
import { dateTime } from "@pithead/workspace-fs/internal/format";
import { operatorCommand } from "../bundle.js";
import { createRunner } from "../runner.js";
import { suggest } from "../text/words.js";
import type { RunFlags } from "./run-flags.js";

/** Why a run would leave this ticket at once, and what to do. */
function reasonNotToStart(runner: Runner, ticket: TicketRef, { wait }: RunFlags): string | undefined {
  const summary = summarizeTicket(ticket);
  const { id, status, action } = summary;
  if (status === "halted") return `${id} is halted: ${summary.halt?.question}\nTo go on: ${haltCommand(summary)}`;
  if (status === "ready" || status === "closed")
    return `${id} is ${status}. To reopen it, run: operator ticket revise ${id} "WHAT TO CHANGE"`;
  if (status === "leased") return `Your own session has ${id}. To take it back, run: operator abandon -t ${id}`;
  const role = ROLE_OF_ACTION[action];
  if (status === "running" || !role) return undefined;
  const until = roleBlockedUntil(ticket.home, runner, role);
  if (until && !wait) return `The usage limit resets at ${dateTime(until)}. To sleep until then, add --wait.`;
  if (spentToday(ticket.home, Date.now()) < runner.settings.budgets.dayUsd) return undefined;
  return `Today's budget is spent. Wait until midnight, or raise it: ${runner.raiseDayBudget}`;
}

/** Starts the same run in the background. What would stop it at once is checked here, where the user can see it. */
export async function detach(project: Project, ticket: TicketRef | undefined, flags: RunFlags): Promise<void> {
  refuseNestedRun(process.env);
  const runner = createRunner(project, { agent: flags.agent });
  const reason = ticket && reasonNotToStart(runner, ticket, flags);
  if (reason) throw new PitheadError("RUN_NOT_STARTED", `No run was started. ${reason}`);
  const { operator = runner, executor = runner } = runner.agents ?? {};
  await Promise.all([checkRepository(project), requireFit(operator, false), requireFit(executor, true)]);
  const [node, main] = operatorCommand();
  const args = [
    ...["run", `--project=${project.project}`, `--units=${flags.units}`],
    ticket ? `--ticket=${ticket.id}` : `--parallel=${flags.parallel ?? 1}`,
    ...(flags.maxCost ? [`--max-cost=${flags.maxCost.toFixed(8)}`] : []),
    ...(flags.agent ? [`--agent=${flags.agent}`] : []),
    ...(flags.sync ? ["--sync"] : []),
    ...(flags.wait ? ["--wait"] : []),
  ];
  const log = projectPath(project, "run.log");
  const output = openSync(log, "a", 0o600);
  const child = spawn(node, [main, ...args], { detached: true, stdio: ["ignore", output, output], windowsHide: true });
  await once(child, "spawn").finally(() => closeSync(output));
  child.unref();
  report(flags, { pid: child.pid, log }, () =>
    [
      terminalSafe(`Running in the background, with the output in ${log}`),
      suggest(project.project, "operator status", "To watch"),
      suggest(project.project, "operator stop", "To end it"),
    ].join("\n"),
  );
}
