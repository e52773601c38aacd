import { join } from "node:path";
import { fill } from "@pithead/agent-kit";
import { languageDirective } from "@pithead/config-resolver";
import { oneLine } from "@pithead/workspace-fs";
import { diffTrees } from "@pithead/worktrees";
import { isQuick, KINDS, type Kind, legalMoves, makesCommit } from "../chains.js";
import { planContract } from "../contracts/plan.js";
import type { UnitSpec, Verdict } from "../contracts/schemas.js";
import { type JudgedUnit, verdictContract } from "../contracts/verdict.js";
import { chainRows } from "../prompts/chain-rows.js";
import operatorText from "../prompts/operator.md";
import { judgePrompt, planPrompt } from "../prompts/operator-prompts.js";
import quickLaneText from "../prompts/quick-lane.md";
import type { NewEvent } from "../records/events.js";
import { openFindings, standingReview } from "../records/review.js";
import { chainFindings, openChain, type TicketState, type UnitState } from "../records/state.js";
import { MAX_STALLED_UNITS, madeProgress } from "../run/progress.js";
import type { Pause } from "../run/runner.js";
import { halted, type Work } from "../run/work.js";
import { makeFolder, writeNote } from "../store/files.js";
import { addKnowledge } from "../store/knowledge.js";
import { type TicketRef, ticketPath } from "../store/paths.js";
import { loadUnitFile, saveUnitFile } from "../store/unit-files.js";
import type { Workspace } from "../workspace/workspace.js";
import { ask, type Question } from "./conversation.js";

/** A quick lane's door needs a test command to open it, and an executor of ours to keep behind it. */
function offeredKinds({ project, runner, leasing }: Work): Kind[] {
  const quick = !leasing && runner.settings.quickLane !== false && project.settings.lab.test !== undefined;
  return KINDS.filter((kind) => quick || !isQuick(kind));
}

/** No tools, and an empty folder, so that the host has nothing of the repository to add. */
function operatorRequest(work: Work): Question<unknown>["request"] {
  const { ticket } = work;
  const { settings } = work.runner;
  const kinds = offeredKinds(work);
  const { executorMinutes, operatorMinutes } = settings.timeouts;
  return {
    access: { kind: "none" },
    cwd: makeFolder(join(ticket.home, "empty")),
    model: settings.models.operator,
    cacheLifetime: settings.economy?.cache?.operator,
    timeoutMs: operatorMinutes * 60_000,
    systemPrompt: fill(operatorText, {
      executorMinutes,
      chains: chainRows(kinds),
      quickLane: kinds.some(isQuick) ? quickLaneText : "",
      language: languageDirective(settings.language) ?? "",
    }),
  };
}

function planned(ticket: TicketRef, unit: number, spec: UnitSpec): NewEvent {
  saveUnitFile(ticket, unit, "unit", spec);
  return { type: "unit-planned", unit, kind: spec.kind, step: spec.step, title: oneLine(spec.title) };
}

export async function plan(work: Work, state: TicketState, workspace: Workspace): Promise<Pause | undefined> {
  const { ticket, project } = work;
  const changed = await diffTrees(workspace, workspace.head, state.tree ?? workspace.head);
  const legal = legalMoves(openChain(state), offeredKinds(work));
  return ask(work, state, {
    role: "plan",
    request: operatorRequest(work),
    prompt: () => planPrompt({ ticket, state, lab: project.settings.lab }, { ...workspace, changed }, legal),
    contract: planContract(legal),
    accept: ({ decision, unit, question = "" }) => [
      decision === "unit" && unit ? planned(ticket, state.units.length + 1, unit) : halted("question", question),
    ],
  });
}

function acceptVerdict(
  { ticket }: Work,
  state: TicketState,
  unit: UnitState,
  branch: string,
  verdict: Verdict,
): NewEvent[] {
  const { decision, unitDone: done, next, reason } = verdict;
  saveUnitFile(ticket, unit.number, "verdict", verdict);
  writeNote(ticketPath(ticket, "plan.md"), verdict.plan);
  writeNote(ticketPath(ticket, "handover.md"), verdict.handover);
  addKnowledge(ticket, verdict.knowledge, `${ticket.id} unit ${unit.number}`, branch);

  const delivers = decision === "ready" || (decision === "commit" && makesCommit(unit.kind));
  const progress = delivers || madeProgress(state, unit, done);
  const open = delivers ? openFindings(standingReview(state, unit.chain)) : [];
  const answers = open.length > 0 ? verdict.answers?.filter(({ finding }) => open.includes(finding)) : undefined;
  const judged: NewEvent = { type: "unit-judged", unit: unit.number, decision, done, progress, answers };
  if (decision === "halt") return [judged, halted("question", verdict.question ?? reason)];
  if (progress === false && state.stalled + 1 >= MAX_STALLED_UNITS) {
    return [
      judged,
      halted(
        "no-progress",
        `${MAX_STALLED_UNITS} units in a row made no progress. The last verdict: ${oneLine(reason)} What should be tried instead?`,
      ),
    ];
  }
  return next ? [judged, planned(ticket, unit.number + 1, next)] : [judged];
}

/** What the records say of a unit that has its facts. */
export function unitToJudge(work: Work, state: TicketState, unit: UnitState): JudgedUnit {
  const { ticket } = work;
  return {
    chain: openChain(state) ?? { kind: unit.kind, done: [] },
    spec: loadUnitFile(ticket, unit.number, "unit"),
    facts: loadUnitFile(ticket, unit.number, "facts"),
    findings: chainFindings(state, unit),
    fewerTestsAllowed: state.fewerTestsAllowed,
    kinds: offeredKinds(work),
    openFindings: openFindings(standingReview(state, unit.chain)),
  };
}

/** Needs only the records, so a saved report is judged without the workspace. */
export function judge(work: Work, state: TicketState, unit: UnitState): Promise<Pause | undefined> {
  const { ticket, project } = work;
  const judged = unitToJudge(work, state, unit);
  return ask(work, state, {
    role: "judge",
    request: operatorRequest(work),
    prompt: () =>
      judgePrompt(
        { ticket, state, lab: project.settings.lab },
        unit,
        judged,
        loadUnitFile(ticket, unit.number, "report"),
      ),
    contract: verdictContract(judged),
    accept: (verdict) => acceptVerdict(work, state, unit, judged.facts.branch, verdict),
  });
}
