import {
  describeEvidence,
  type Ending,
  type LeasedUnit,
  openProject,
  reviewCommand,
  type TicketRef,
  type TicketView,
  viewTicket,
  viewUnit,
} from "@pithead/operator-loop";
import { fenceText, oneLine } from "@pithead/workspace-fs";
import { dateTime } from "@pithead/workspace-fs/internal/format";
import * as z from "zod";
import { leaseToken } from "./lease-token.js";

export const answerSchema = z.object({
  state: z.enum(["leased", "working", "refused", "open", "halted", "paused", "ready", "closed"]),
  project: z.string(),
  ticket: z.string(),
  message: z.string().describe("What happened, and what to do next."),
  lease: z.string().optional(),
  expiresAt: z.number().optional().describe("Epoch milliseconds."),
  unit: z.number().optional(),
  step: z.string().optional(),
  workspace: z.string().optional(),
  prompt: z.string().optional(),
  deviations: z.array(z.string()).optional().describe("What is wrong with the report."),
  question: z.string().optional(),
  branch: z.string().optional(),
  commits: z.array(z.object({ hash: z.string(), subject: z.string(), proof: z.string() })).optional(),
});
/** What `next`, `submit` and `rule` return. */
export type Answer = z.infer<typeof answerSchema>;

const DOING: Partial<Record<TicketView["action"], string>> = {
  plan: "planning a unit",
  survey: "surveying what the last executor left",
  measure: "reading git and running the tests",
  review: "having the diff reviewed",
  judge: "judging the unit",
  close: "committing",
};

const paragraphs = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join("\n\n");

export function answer(ticket: TicketRef, state: Answer["state"], message: string, more: Partial<Answer> = {}): Answer {
  return { state, project: ticket.project, ticket: ticket.id, message, ...more };
}

export function working(ticket: TicketRef, call: "next" | "submit"): Answer {
  const doing = DOING[viewTicket(ticket).action] ?? "at work";
  const again = call === "next" ? "Call `next` to wait for it." : "Call `submit` again, with the same report.";
  return answer(ticket, "working", `The operator is still ${doing} for ${ticket.id}. Change no file. ${again}`);
}

export function refused(ticket: TicketRef, deviations: string[]): Answer {
  const list = deviations.map((text) => `- ${oneLine(text)}`).join("\n");
  const message = `The report was not stored. Put this right, and call \`submit\` again with the same lease:\n${list}`;
  return answer(ticket, "refused", message, { deviations });
}

function lastVerdict(ticket: TicketRef, { units }: TicketView): string | undefined {
  const judged = units.findLast(({ phase }) => phase !== "planned" && phase !== "started");
  if (!judged?.decision) return undefined;
  const { verdict, facts } = viewUnit(ticket, judged.number);
  return [
    `Unit ${judged.number} was judged ${judged.done ? "done" : "not done"}: ${oneLine(verdict?.reason ?? "")}`,
    ...(facts?.gate ? [`Gate: ${facts.gate.green ? "green" : "red"}.`] : []),
    ...(facts?.ab ? [`A/B: ${facts.ab.verdict}.`] : []),
  ].join(" ");
}

export function leased(ticket: TicketRef, { lease, unit, workspace, prompt }: LeasedUnit): Answer {
  const view = viewTicket(ticket);
  const token = leaseToken(ticket, lease.id);
  const message = paragraphs(
    lastVerdict(ticket, view),
    `Unit ${unit} of ${ticket.id} is yours. Follow the prompt, then call \`submit\`.\nLease: ${token}\nWorkspace: ${workspace}`,
  );
  const more = { lease: token, expiresAt: lease.expiresAt, unit, step: view.current?.step, workspace, prompt };
  return answer(ticket, "leased", message, more);
}

function ready(ticket: TicketRef, view: TicketView): Answer {
  const commits = view.chains.flatMap(({ commit }) => commit ?? []);
  const made = commits.map(({ hash, subject, proof, evidence }) =>
    [`- ${hash.slice(0, 10)} ${subject} (proof: ${proof})`, ...(evidence ? describeEvidence(evidence) : [])].join(
      "\n  ",
    ),
  );
  const review = reviewCommand(openProject(ticket).settings.repo, view);
  const message = paragraphs(
    lastVerdict(ticket, view),
    made.length > 0 ? `${ticket.id} is ready, on ${view.branch}:\n${made.join("\n")}` : `${ticket.id} is ready.`,
    `Stop here, and tell the user that they can review it with: ${review}`,
  );
  return answer(ticket, "ready", message, {
    branch: view.branch,
    commits: commits.map(({ hash, subject, proof }) => ({ hash, subject, proof })),
  });
}

function halted(ticket: TicketRef, view: TicketView): Answer {
  const question = view.halt?.question ?? "";
  const message = paragraphs(
    lastVerdict(ticket, view),
    `${ticket.id} is halted:`,
    fenceText(question),
    `Show this to the user and wait. Pass on their answer with \`rule\`; or they can deal with it and run: operator resume -p ${ticket.project} -t ${ticket.id}`,
  );
  return answer(ticket, "halted", message, { question });
}

function whyPaused({ project, id }: TicketRef, { reason, until, detail }: Ending): string {
  if (reason === "usage-limit")
    return `The usage limit resets at ${dateTime(until ?? 0)}, and no call is made before then.`;
  if (reason === "day-budget")
    return "Today's budget is spent. It is raised with: operator configure --global --budgets.dayUsd N";
  if (reason === "busy")
    return `Another run is working on ${id}. It is ended with: operator stop -p ${project} -t ${id}`;
  return detail ? `The operator could not go on:\n${fenceText(detail)}` : "The operator was stopped.";
}

/** Where the ticket stands, when no unit is handed out. */
export function ended(ticket: TicketRef, ending: Ending): Answer {
  const view = viewTicket(ticket);
  if (view.status === "ready") return ready(ticket, view);
  if (view.status === "halted") return halted(ticket, view);
  if (view.status === "closed") return answer(ticket, "closed", `${ticket.id} is closed. There is nothing to do.`);
  if (["units", "leased", "halted"].includes(ending.reason))
    return answer(ticket, "open", paragraphs(lastVerdict(ticket, view), "Call `next` for the next unit."));
  const advice = "Nothing is lost. Tell the user, and call `next` when they say so.";
  return answer(ticket, "paused", paragraphs(whyPaused(ticket, ending), advice));
}

/** For a client that shows its model only the text. */
export const answerText = ({ message, prompt }: Answer): string => paragraphs(message, prompt);
