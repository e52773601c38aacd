import { paint, progress, terminalSafe } from "@pithead/cli-kit";
import {
  type Activity,
  describeFinding,
  type Progress,
  type ProjectRef,
  type Review,
  type TicketRef,
  viewUnit,
} from "@pithead/operator-loop";
import { cutText, oneLine } from "@pithead/workspace-fs";
import { counted } from "@pithead/workspace-fs/internal/format";
import { PROOF_WORDS } from "./tickets.js";

const line = (text: string, length: number = 400): string => terminalSafe(cutText(oneLine(text), length));
const styled = (style: Parameters<typeof paint>[0], text: string): string => paint(style, text, process.stderr);

export function activityLines({ kind, tool, subagent, text = "" }: Activity): string[] {
  return kind === "tool" ? [styled("dim", `  ${line(`${subagent ? `${subagent}: ` : ""}${tool} ${text}`, 110)}`)] : [];
}

function stepLines(ticket: TicketRef, { action, unit }: Extract<Progress, { kind: "step" }>): string[] {
  if (action === "plan") return [`Planning unit ${unit}`];
  if (action === "survey") return [`Unit ${unit} was cut short. Surveying what it left`];
  if (action === "measure") return ["Reading git and the lab"];
  if (action === "review") return ["Reviewing the diff"];
  if (action === "judge") return [`Judging unit ${unit}`];
  if (action !== "execute") return [];
  const { kind, step, title } = viewUnit(ticket, unit);
  return [styled("bold", `Unit ${unit}, ${kind} ${step}: ${line(title)}`)];
}

function factLines(ticket: TicketRef, unit: number): string[] {
  const { facts } = viewUnit(ticket, unit);
  if (!facts) return [];
  const { changedByUnit, forbidden, restored, refusals, gate, suite, ab, flags } = facts;
  const warn = (label: string, names: readonly string[]): string[] =>
    names.length > 0 ? [styled("yellow", line(`${label}: ${names.join(", ")}`))] : [];
  const outcome = (good: boolean, text: string): string => styled(good ? "green" : "red", line(text));
  return [
    line(
      `${counted(changedByUnit.length, "file")} changed${changedByUnit.length > 0 ? ":" : ""} ${changedByUnit.join(", ")}`,
    ),
    ...warn(restored ? "Not allowed in this step, and undone" : "Not allowed in this step", forbidden),
    ...warn(
      "The fence refused",
      refusals.map(({ call }) => call),
    ),
    ...warn("Tests skipped or deleted in", [...flags.skippedTests, ...flags.deletedTests]),
    ...(gate ? [outcome(gate.green, `Gate ${gate.green ? "green" : "red"}: ${gate.note}`)] : []),
    ...(ab ? [outcome(ab.verdict === "GUARDS", `A/B ${ab.verdict}: ${ab.note}`)] : []),
    ...(suite ? [outcome(suite.green, `Suite ${suite.green ? "green" : "red"}: ${suite.note}`)] : []),
  ].map((text) => `  ${text}`);
}

function reviewLines({ unavailable, findings }: Pick<Review, "unavailable" | "findings">): string[] {
  if (unavailable !== undefined) return [styled("yellow", `No review could be had: ${line(unavailable)}`)];
  if (findings.length === 0) return [styled("green", "  No findings")];
  return findings.map((one) =>
    styled(one.severity === "serious" ? "red" : "yellow", `  ${line(describeFinding(one))}`),
  );
}

function eventLines(ticket: TicketRef, { event }: Extract<Progress, { kind: "event" }>): string[] {
  switch (event.type) {
    case "facts-recorded":
      return factLines(ticket, event.unit);
    case "edits-undone":
      return [styled("yellow", `  Changed before a test had failed, and undone: ${line(event.paths.join(", "))}`)];
    case "source-opened":
      return [`  The source is open. Seen to fail: ${line(event.failing.join(", "))}`];
    case "reviewed":
      return reviewLines(event);
    case "answer-refused":
      return event.deviations.map((text) => styled("yellow", `  Sent back: ${line(text)}`));
    case "unit-judged":
      return [`  ${event.decision}: ${line(viewUnit(ticket, event.unit).verdict?.reason ?? "")}`];
    case "verdict-withdrawn":
      return [styled("yellow", "The verdict no longer fits the facts")];
    case "commit-started":
      return ["Committing, with the repository's hooks"];
    case "chain-closed": {
      const { commit, outcome } = event;
      if (commit) return [styled("green", `Committed ${commit.hash.slice(0, 10)} (${PROOF_WORDS[commit.proof]})`)];
      return [outcome === "voided" ? "The chain is void" : "The audit is complete"];
    }
    default:
      return [];
  }
}

function linesOf(ticket: TicketRef, update: Progress): string[] {
  if (update.kind === "step") return stepLines(ticket, update);
  if (update.kind === "event") return eventLines(ticket, update);
  return update.kind === "note" ? [styled("dim", `  ${line(update.text)}`)] : activityLines(update.activity);
}

/** Each line names its ticket and the time, since tickets run side by side and into cron's log. */
export function showProgress({ home, project }: ProjectRef): (update: Progress) => void {
  return (update) => {
    const prefix = styled("dim", `${new Date().toTimeString().slice(0, 8)} ${update.ticket}`);
    for (const text of linesOf({ home, project, id: update.ticket }, update)) progress(`${prefix} ${text}`);
  };
}
