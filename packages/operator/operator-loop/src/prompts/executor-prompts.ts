import type { SubagentDefinition } from "@pithead/agent-kit";
import { fill, numbered, paragraphs, section } from "@pithead/agent-kit";
import { afterStep, type Step, stepsLeft } from "../chains.js";
import type { UnitSpec } from "../contracts/schemas.js";
import { openChain, type TicketState, type UnitState } from "../records/state.js";
import type { TicketRef } from "../store/paths.js";
import { background } from "./background.js";
import { describeBrief } from "./describe.js";
import { openFindingsSection } from "./findings.js";
import guardSkill from "./skills/guard.md";
import probeSkill from "./skills/probe.md";
import reproduceSkill from "./skills/reproduce.md";
import apply from "./steps/apply.md";
import build from "./steps/build.md";
import census from "./steps/census.md";
import cover from "./steps/cover.md";
import cutover from "./steps/cutover.md";
import fix from "./steps/fix.md";
import guard from "./steps/guard.md";
import investigate from "./steps/investigate.md";
import locate from "./steps/locate.md";
import reproduce from "./steps/reproduce.md";
import solve from "./steps/solve.md";
import step from "./steps/step.md";
import survey from "./steps/survey.md";
import verify from "./steps/verify.md";
import prober from "./subagents/prober.md";
import reader from "./subagents/reader.md";
import surveyText from "./survey.md";
import unitText from "./unit.md";

const STEP_RULES: Record<Step, string> = {
  apply,
  build,
  census,
  cover,
  cutover,
  fix,
  guard,
  investigate,
  locate,
  reproduce,
  solve,
  step,
  survey,
  verify,
};

export const SKILLS: Readonly<Record<string, string>> = {
  reproduce: reproduceSkill,
  probe: probeSkill,
  guard: guardSkill,
};

/** The skills that a brief names, as text, for a session that cannot load them. */
export function skillSections(brief: string): string[] {
  return Object.entries(SKILLS)
    .filter(([name]) => brief.includes(`skill \`${name}\``))
    .map(([name, text]) => section(`The skill ${name}`, text.replace(/^---\n.*?\n---\n/s, "").trim()));
}

const INTERRUPTIONS: Partial<Record<NonNullable<UnitState["interrupted"]>, string>> = {
  timeout: "its time ran out",
  failed: "it crashed",
  "broken-report": "its reports were refused three times",
  abandoned: "it gave the unit back",
  expired: "its lease ran out",
};

export function subagents(
  folders: { workspace: string; scratch: string },
  model: string | undefined,
): SubagentDefinition[] {
  return [
    {
      name: "reader",
      description: "Answers one question about the code, with citations.",
      prompt: reader,
      access: "read",
      model,
    },
    {
      name: "prober",
      description: "Runs one throwaway experiment.",
      prompt: fill(prober, folders),
      access: "run",
      model,
    },
  ];
}

/** Whether the chain has no step left once this one is done. */
export function mayClose(state: TicketState, { kind, step: name }: Pick<UnitSpec, "kind" | "step">): boolean {
  return stepsLeft(afterStep(openChain(state) ?? { kind, done: [] }, name, true)).length === 0;
}

function common(
  ticket: TicketRef,
  state: TicketState,
  unit: UnitState,
  spec: UnitSpec,
): Record<string, string | number> {
  return {
    id: ticket.id,
    number: unit.number,
    kind: spec.kind,
    step: spec.step,
    background: paragraphs(background(ticket, state, "executor"), openFindingsSection(state)),
    brief: describeBrief(spec),
    criteria: numbered(spec.criteria),
  };
}

export function unitPrompt(ticket: TicketRef, state: TicketState, unit: UnitState, spec: UnitSpec): string {
  return fill(unitText, {
    ...common(ticket, state, unit, spec),
    stepRules: STEP_RULES[spec.step].trim(),
  });
}

export function surveyPrompt(ticket: TicketRef, state: TicketState, unit: UnitState, spec: UnitSpec): string {
  const cause = INTERRUPTIONS[unit.interrupted ?? "killed"] ?? "the run was stopped";
  return fill(surveyText, { ...common(ticket, state, unit, spec), cause });
}
