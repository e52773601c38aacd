import { formatTable, paint, terminalSafe } from "@pithead/cli-kit";
import {
  type ChainView,
  type DamagedTicket,
  describeBrief,
  describeEvidence,
  describeFacts,
  describeFinding,
  describeReport,
  haltCommand,
  type Proof,
  type Review,
  reviewCommand,
  type TicketSummary,
  type TicketView,
  type UnitView,
} from "@pithead/operator-loop/read";
import { cutText } from "@pithead/workspace-fs";
import { counted, formatUsd } from "@pithead/workspace-fs/internal/format";
import { indented, paragraphs, section, suggest } from "./words.js";

type Listed = TicketSummary | DamagedTicket;

const COLOURS: Partial<Record<Listed["status"], Parameters<typeof paint>[0]>> = {
  ready: "green",
  halted: "yellow",
  damaged: "red",
  running: "cyan",
  leased: "cyan",
};

export const PROOF_WORDS: Record<Proof, string> = {
  proven: "proven: its test fails without the change",
  tested: "tested",
  unproven: "unproven: no test ran",
};

function statusWord({ status }: Listed): string {
  const colour = COLOURS[status];
  return colour ? paint(colour, status) : status;
}

function ticketRow(ticket: Listed): (string | number)[] {
  if (ticket.status === "damaged") return [ticket.id, statusWord(ticket), "", "", "", "See: operator doctor"];
  const { id, current, proof, unitCount, costUsd, estimated, title } = ticket;
  return [
    id,
    statusWord(ticket),
    current?.step ?? (ticket.revision === undefined ? proof : "reopened") ?? "",
    unitCount,
    formatUsd(costUsd, estimated),
    cutText(title, 60),
  ];
}

export function ticketTable(tickets: readonly Listed[]): string {
  const header = ["Ticket", "Status", "At", "Units", "Cost", "Title"];
  return formatTable(tickets.map(ticketRow), { header, alignRight: [3, 4] });
}

function describeChain({ kind, steps, outcome, commit, reviewed }: ChainView): string {
  if (commit) {
    const evidence = commit.evidence ? describeEvidence(commit.evidence) : [];
    return [
      `${commit.hash.slice(0, 10)} ${commit.subject} (${PROOF_WORDS[commit.proof]}; ${reviewed ? "reviewed" : "not reviewed"})`,
      ...evidence,
    ].join("\n  ");
  }
  const marks = { done: "done", current: "current", open: "to do" };
  return `${kind}: ${outcome ?? steps.map(({ step, state }) => `${step} (${marks[state]})`).join(" > ")}`;
}

function advice(repo: string, ticket: TicketSummary): string | undefined {
  const { project, halt, pause, status } = ticket;
  if (halt) return `${indented(halt.question)}\n${suggest(project, haltCommand(ticket))}`;
  if (pause) {
    const words = terminalSafe(`${pause.cause}\n${pause.advice}`);
    return pause.command ? `${words}\n${suggest(project, pause.command, "To go on")}` : words;
  }
  return status === "ready" ? suggest(project, reviewCommand(repo, ticket), "Review") : undefined;
}

/** Where a ticket stands, and what it wants of the user. */
export function describeTicket(repo: string, ticket: TicketSummary): string {
  const { id, title, branch, chains, unitCount, callCount, costUsd, estimated } = ticket;
  const effort = [counted(unitCount, "unit"), counted(callCount, "agent call"), formatUsd(costUsd, estimated)];
  const details = [...chains.map(describeChain), `${effort.join(", ")}${branch ? `, on ${branch}` : ""}`];
  const head = `${paint("bold", id)} is ${statusWord(ticket)}: ${terminalSafe(title)}\n${indented(details.join("\n"))}`;
  return paragraphs(head, advice(repo, ticket));
}

const numbered = (items: readonly string[]): string => items.map((item, index) => `${index + 1}. ${item}`).join("\n");

const FATES = { open: "Open.", reworked: "Reworked, and reviewed again.", answered: "The judge answered:" };

function describeReview({ unit, agent, summary, findings, unavailable }: Review): string {
  if (unavailable !== undefined) return `After unit ${unit}, none could be had: ${unavailable}`;
  const lines = findings.map((one) =>
    [describeFinding(one), one.state && FATES[one.state], one.answer].filter(Boolean).join(" "),
  );
  return `After unit ${unit}, by ${agent}: ${summary}\n${numbered(lines) || "No findings."}`;
}

export function describeTicketInFull(repo: string, ticket: TicketView): string {
  const units = ticket.units.map(({ number, step, decision, done, phase, costUsd, estimated, title, agents }) => {
    const fate = decision ? `${decision}${done ? "" : ", not done"}` : phase;
    return [number, step, fate, formatUsd(costUsd, estimated), agents.join(", then "), title];
  });
  return paragraphs(
    describeTicket(repo, ticket),
    section("Ticket", ticket.text),
    section("Revisions", numbered(ticket.revisions)),
    section("Rulings", numbered(ticket.rulings.map(({ text, relayed }) => (relayed ? `${text} (relayed)` : text)))),
    section("Units", units.length > 0 ? formatTable(units, { alignRight: [0, 3] }) : undefined),
    section("Reviews", ticket.reviews.map(describeReview).join("\n\n")),
    section("Plan", ticket.status === "ready" ? undefined : ticket.plan),
    section("Findings", ticket.findings),
  );
}

function describeDoor({ undone = [], openedBy = [] }: UnitView): string {
  return [
    ...undone.map((path) => `Changed before a test had failed, and undone: ${path}`),
    ...openedBy.map((test) => `Opened the source by failing: ${test}`),
  ].join("\n");
}

export function describeUnit(unit: UnitView): string {
  const { number, kind, step, phase, costUsd, spec, report, facts, verdict, refusedAnswers } = unit;
  const stateOf = (index: number): string =>
    verdict?.criteria.find((criterion) => criterion.number === index + 1)?.state ?? "not judged";
  const refused = refusedAnswers.flatMap(({ role, deviations }) => deviations.map((text) => `${role}: ${text}`));
  return paragraphs(
    `${paint("bold", `Unit ${number}`)}, ${kind} ${step}: ${phase}, ${formatUsd(costUsd, unit.estimated)}${unit.agents.length > 0 ? `, by ${unit.agents.join(", then ")}` : ""}`,
    section("Brief", spec && describeBrief(spec)),
    section("Criteria", spec && numbered(spec.criteria.map((text, index) => `${text} (${stateOf(index)})`))),
    section("Report", report && describeReport(report)),
    section("Test first", describeDoor(unit)),
    section("Facts", facts && describeFacts(facts).join("\n")),
    section("The lab's output", unit.labOutput),
    section("Review", unit.review && describeReview(unit.review)),
    section("Answers that were sent back", refused.join("\n")),
    section("Verdict", verdict && `${verdict.decision}: ${verdict.reason}`),
  );
}
