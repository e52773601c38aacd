import { errorCode, errorMessage, isPitheadError } from "@pithead/workspace-fs";
import { judge, plan } from "../calls/decide.js";
import { forgoReview, owesReview, review, reviewerStaysBusy } from "../calls/review.js";
import { measure } from "../evidence/measure.js";
import { endLease } from "../execution/end-lease.js";
import { execute, startUnit } from "../execution/execute.js";
import { reasonToWait, ticketBudgetSpent } from "../money/budget.js";
import { cutNotice } from "../prompts/background.js";
import type { Action, Rest } from "../records/next-action.js";
import { currentUnit, type TicketState, workingUnitNumber } from "../records/state.js";
import { noteWait, setAsideDamagedLimits } from "../store/limits.js";
import { closeChain } from "../workspace/close.js";
import { requireRehearsal } from "../workspace/rehearsal.js";
import { openWorkspace, releaseWorkspace, requireChainBase } from "../workspace/workspace.js";
import { chooseAgent, firstChoice, nameOf, ROLE_OF_ACTION, requireFit, roleBlockedUntil } from "./agents.js";
import { untagMergedKnowledge } from "./merged-knowledge.js";
import type { AgentRole, Pause } from "./runner.js";
import { halted, record, tell, type Work } from "./work.js";

type Doing = Exclude<Action, Rest>;

async function act(work: Work, state: TicketState, action: Doing): Promise<Pause | undefined> {
  const number = state.closing?.unit ?? workingUnitNumber(state);
  const unit = state.units[number - 1];
  const announce = (): void => tell(work, { kind: "step", action, unit: number });
  if (action === "release") {
    const { notes } = await releaseWorkspace(work.project, work.ticket, work.env);
    for (const text of notes) tell(work, { kind: "note", text });
    return void record(work, { type: "ready" });
  }
  if (unit && action === "judge") {
    announce();
    return judge(work, state, unit);
  }
  if (unit?.lease) return void (await endLease(work, state, unit, "expired"));

  const workspace = await openWorkspace(work, state);
  if (!state.closing) requireChainBase(workspace, state);
  if (unit?.phase === "planned") return void (await startUnit(work, state, workspace, unit));
  announce();
  if (!unit) {
    await untagMergedKnowledge(work);
    return plan(work, state, workspace);
  }
  if (action === "review") return review(work, state, workspace, unit);
  if (action === "execute" || action === "survey") return execute(work, state, workspace, unit);
  return void (await (action === "measure" ? measure : closeChain)(work, state, workspace, unit));
}

/** Takes a step that calls an agent, once there is one for the role and money to pay it. */
async function actAs(role: AgentRole, work: Work, state: TicketState, action: Doing): Promise<Pause | undefined> {
  const { ticket, wallet } = work;
  const overBudget = ticketBudgetSpent(state, work.runner);
  if (overBudget) return void record(work, halted("budget", overBudget));
  const notes = [
    setAsideDamagedLimits(ticket.home),
    action === "plan" && state.units.length === 0 && cutNotice(ticket),
  ].filter((text) => typeof text === "string");
  const runner = await chooseAgent(ticket.home, work.runner, role, {
    writes: role === "executor",
    keep: state.conversation?.deviations && state.conversation.agent,
    onNote: (text) => notes.push(text),
  }).catch((error) => {
    if (role !== "reviewer" || !isPitheadError(error)) throw error;
    return forgoReview(work, state, firstChoice(work.runner, role), errorMessage(error));
  });
  if (!runner) return undefined;
  const pause = reasonToWait(ticket.home, runner, wallet);
  // A review is waited for only while the judge would have to wait too.
  if (role === "reviewer" && pause?.reason === "usage-limit" && !roleBlockedUntil(ticket.home, work.runner, "operator"))
    return forgoReview(work, state, runner, `${nameOf(runner)} was at its usage limit.`);
  if (
    role === "reviewer" &&
    reviewerStaysBusy(state) &&
    firstChoice(work.runner, "operator").agent.id !== runner.agent.id
  )
    return forgoReview(work, state, runner, `${nameOf(runner)} stayed busy, or could not be reached.`);
  noteWait(ticket.home, pause?.reason === "usage-limit" ? pause.until : undefined);
  // Starting a unit is a step of its own, which would say it all a first time.
  const starting = action === "execute" && currentUnit(state)?.phase === "planned";
  if (pause || !starting) for (const text of notes) tell(work, { kind: "note", text });
  if (pause) return pause;
  // No plan is paid for that nobody could carry out.
  if (action === "plan" && !work.leasing) await requireFit(firstChoice(work.runner, "executor"), true);
  if (action === "plan" || starting) await requireRehearsal(work);
  return act({ ...work, runner }, state, action);
}

/** Does one thing and records it, or says why it cannot. Any step may be killed, and is then simply taken again. */
export async function takeStep(work: Work, state: TicketState, due: Doing): Promise<Pause | undefined> {
  const { runner } = work;
  const action = (due === "judge" || due === "close") && owesReview(work, state) ? "review" : due;
  const role = ROLE_OF_ACTION[action];
  try {
    return await (role ? actAs(role, work, state, action) : act(work, state, action));
  } catch (error) {
    if (runner.signal?.aborted) return { reason: "interrupted" };
    // Halting tells the user. An error would only repeat in cron's log.
    if (errorCode(error) !== "WORKSPACE_PROBLEM" && errorCode(error) !== "GIT_FAILED") throw error;
    return void record(work, halted("workspace", errorMessage(error)));
  }
}
