import {
  type DamagedTicket,
  listTickets,
  type Project,
  summarizeTicket,
  type TicketRef,
  type TicketSummary,
} from "@pithead/operator-loop";
import { cutText, oneLine } from "@pithead/workspace-fs";
import * as z from "zod";

const MAX_LISTED = 50;

const rowSchema = z.object({
  id: z.string(),
  status: z.string(),
  title: z.string().optional(),
  unit: z.number().optional(),
  step: z.string().optional(),
  branch: z.string().optional(),
  costUsd: z.number().optional().describe("The operator's own calls. Your session's cost is not in it."),
  question: z.string().optional(),
  problem: z.string().optional(),
});
type Row = z.infer<typeof rowSchema>;

export const statusSchema = z.object({
  project: z.string(),
  tickets: z.array(rowSchema),
  more: z.number().describe("Open tickets that are not listed."),
});
type Status = z.infer<typeof statusSchema>;

function rowOf(ticket: TicketSummary | DamagedTicket): Row {
  if (ticket.status === "damaged") return { id: ticket.id, status: ticket.status, problem: ticket.problem };
  const { id, status, title, current, branch, costUsd, halt } = ticket;
  return { id, status, title, unit: current?.number, step: current?.step, branch, costUsd, question: halt?.question };
}

export function readStatus(project: Project, only?: TicketRef): Status {
  const tickets = only ? [summarizeTicket(only)] : listTickets(project).filter(({ status }) => status !== "closed");
  const more = Math.max(tickets.length - MAX_LISTED, 0);
  return { project: project.project, tickets: tickets.slice(0, MAX_LISTED).map(rowOf), more };
}

function describeRow({ id, status, title, problem, unit, step, question }: Row): string {
  const place = unit ? `, unit ${unit} (${step})` : "";
  const asks = question ? `\n  It asks: ${cutText(oneLine(question), 2000)}` : "";
  return `- ${id} is ${status}${place}: ${oneLine(title ?? problem ?? "")}${asks}`;
}

export function statusText({ project, tickets, more }: Status): string {
  if (tickets.length === 0)
    return `${project} has no open ticket. The user can write one with: operator ticket new ID --text "WHAT IS WRONG"`;
  return [`Tickets of ${project}:`, ...tickets.map(describeRow), ...(more > 0 ? [`And ${more} more.`] : [])].join("\n");
}
