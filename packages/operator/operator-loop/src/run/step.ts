import { errorCode, errorMessage } from "@pithead/workspace-fs";
import { judge, plan } from "../calls/decide.js";
import { measure } from "../evidence/measure.js";
import { endLease } from "../execution/end-lease.js";
import { execute, startUnit } from "../execution/execute.js";
import { reasonToWait, ticketBudgetSpent } from "../money/budget.js";
import type { Action, Rest } from "../records/next-action.js";
import { type TicketState, workingUnitNumber } from "../records/state.js";
import { closeChain } from "../workspace/close.js";
import { openWorkspace, releaseWorkspace, requireChainBase } from "../workspace/workspace.js";
import { untagMergedKnowledge } from "./merged-knowledge.js";
import type { Pause } from "./runner.js";
import { halted, record, tell, type Work } from "./work.js";

type Doing = Exclude<Action, Rest>;

const CALLS_AGENT: readonly Doing[] = ["plan", "execute", "survey", "judge"];

async function act(work: Work, state: TicketState, action: Doing): Promise<Pause | undefined> {
  const number = state.closing?.unit ?? workingUnitNumber(state);
  const unit = state.units[number - 1];
  const announce = (): void => tell(work, { kind: "step", action, unit: number });
  if (action === "release") {
    await releaseWorkspace(work.project, work.ticket, work.env);
    return void record(work, { type: "ready" });
  }
  if (unit && action === "judge") {
    announce();
    return judge(work, state, unit);
  }
  if (unit?.lease) return void (await endLease(work, state, unit, "expired"));

  const workspace = await openWorkspace(work, state);
  if (action !== "close") requireChainBase(workspace, state);
  if (unit?.phase === "planned") return void (await startUnit(work, state, workspace, unit));
  announce();
  if (!unit) {
    await untagMergedKnowledge(work);
    return plan(work, state, workspace);
  }
  if (action === "execute" || action === "survey") return execute(work, state, workspace, unit);
  return void (await (action === "measure" ? measure : closeChain)(work, state, workspace, unit));
}

/** Does one thing and records it, or says why it cannot. Any step may be killed, and is then simply taken again. */
export async function takeStep(work: Work, state: TicketState, action: Doing): Promise<Pause | undefined> {
  const { runner, ticket, wallet } = work;
  if (CALLS_AGENT.includes(action)) {
    const overBudget = ticketBudgetSpent(state, runner);
    if (overBudget) return void record(work, halted("budget", overBudget));
    const pause = reasonToWait(ticket.home, runner, wallet);
    if (pause) return pause;
    await runner.checkAgent?.();
  }
  try {
    return await act(work, state, action);
  } catch (error) {
    if (runner.signal?.aborted) return { reason: "interrupted" };
    // Halting tells the user. An error would only repeat in cron's log.
    if (errorCode(error) !== "WORKSPACE_PROBLEM" && errorCode(error) !== "GIT_FAILED") throw error;
    return void record(work, halted("workspace", errorMessage(error)));
  }
}
