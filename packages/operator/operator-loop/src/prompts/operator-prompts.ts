import { bullets, fill, numbered, paragraphs, quoted, section } from "@pithead/agent-kit";
import { afterStep, type ChainPosition, describeMoves, legalMoves, type Move, makesCommit } from "../chains.js";
import type { Report } from "../contracts/schemas.js";
import { type JudgedUnit, reasonsNotToClose } from "../contracts/verdict.js";
import type { Facts } from "../records/facts.js";
import type { ProjectSettings } from "../records/project.js";
import type { TicketState, UnitState } from "../records/state.js";
import type { TicketRef } from "../store/paths.js";
import { background } from "./background.js";
import { describeBrief, describeChanges, describeFacts, describeReport } from "./describe.js";
import { openFindingsSection, reviewSection } from "./findings.js";
import judgeText from "./judge.md";
import planText from "./plan.md";
import seriousText from "./serious-findings.md";

const UNITS_RECALLED = 12;
const REPORT_CAP = 24_000;

export interface Standing {
  ticket: TicketRef;
  state: TicketState;
  lab: ProjectSettings["lab"];
}

function position({ state, lab }: Standing, more: readonly string[]): string {
  const chains = state.chains.map(({ number, kind, done, outcome, commit }) => {
    const fate = commit
      ? `committed as "${commit.subject}"`
      : (outcome ?? `open, steps done: ${done.join(", ") || "none"}`);
    return `Chain ${number}, ${kind}: ${fate}`;
  });
  const units = state.units
    .filter((unit) => unit.phase === "judged")
    .slice(-UNITS_RECALLED)
    .map(({ number, step, title, done }) => `Unit ${number}, ${step}, ${done ? "done" : "not done"}: ${title}`);
  const commands = (["test", "lint", "suite"] as const).filter((key) => lab[key]);
  const lines = [
    ...(chains.length > 0 ? chains : ["No work has been done yet"]),
    ...units,
    ...(state.stalled > 0 ? [`Units in a row without progress: ${state.stalled}`] : []),
    `The lab can run: ${commands.join(", ") || "nothing"}. It ${lab.up ? "can" : "cannot"} start the app`,
    ...more,
  ];
  return section("Where the ticket stands", bullets(lines));
}

export function planPrompt(
  standing: Standing,
  git: Pick<Facts, "branch" | "head" | "changed">,
  moves: readonly Move[],
): string {
  const { ticket, state } = standing;
  return fill(planText, {
    id: ticket.id,
    number: state.units.length + 1,
    background: paragraphs(background(ticket, state, "operator"), openFindingsSection(state)),
    position: position(standing, [
      `Branch ${git.branch} at ${git.head.slice(0, 12)}`,
      `Uncommitted: ${describeChanges(git.changed)}`,
    ]),
    legal: describeMoves(moves),
  });
}

function allowed(judged: JudgedUnit): string {
  const reasons = reasonsNotToClose(judged);
  if (reasons.length > 0) return `\`commit\` and \`ready\` will be refused, because:\n\n${bullets(reasons)}`;
  const { openFindings = [] } = judged;
  if (openFindings.length > 0) return fill(seriousText, { numbers: openFindings.join(", ") });
  const audit = makesCommit(judged.chain.kind) ? "" : " This chain makes no commit: put its conclusion in `reason`.";
  return `Nothing in the facts forbids \`commit\` or \`ready\`. Whether the work is right is for you to judge.${audit}`;
}

export function judgePrompt(standing: Standing, unit: UnitState, judged: JudgedUnit, report: Report): string {
  const { ticket, state } = standing;
  const { spec, chain, facts, kinds } = judged;
  const legal = (from: ChainPosition | undefined): string => describeMoves(legalMoves(from, kinds));
  return fill(judgeText, {
    id: ticket.id,
    number: unit.number,
    kind: spec.kind,
    step: spec.step,
    background: background(ticket, state, "operator"),
    position: position(standing, []),
    brief: quoted(describeBrief(spec), REPORT_CAP),
    criteria: numbered(spec.criteria),
    origin: unit.interrupted
      ? "The executor was cut short. This comes from a read-only survey of what it left. Work that is sound need not be done again."
      : "The program has checked that each cited line exists, and nothing else in it.",
    report: quoted(describeReport(report), REPORT_CAP),
    facts: paragraphs(bullets(describeFacts(facts)), reviewSection(state, facts.tree)),
    allowed: allowed(judged),
    legalIfDone: legal(afterStep(chain, spec.step, true)),
    legalIfOpen: legal(chain),
    legalAfterClose: legal(undefined),
  });
}
