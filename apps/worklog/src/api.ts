/** What the server and the page agree on. The page's bundle holds this file, so it imports only types. */
import type { ForgeLinks } from "@pithead/operator-forge/links";
import type {
  Activity,
  DamagedTicket,
  NextStep,
  ProjectSummary,
  Stats,
  TicketDiff,
  TicketSummary,
  TicketView,
  UnitView,
} from "@pithead/operator-loop";
import type { LimitView } from "@pithead/operator-loop/limits";
import type { ChatView } from "@pithead/operator-spirit";

export interface TicketName {
  project: string;
  id: string;
}

export interface LiveTicket extends TicketSummary {
  /** The last thing that its agent did, while it runs. */
  latest?: Activity;
  /** The lab's app server, while it is up. */
  server?: string;
}

export interface DayBudget {
  usd: number;
  /** The command that raises it. */
  raise: string;
}

export interface ProjectRow extends Omit<ProjectSummary, "settings"> {
  trunk?: string;
  /** Masked: unlike a ticket's records, the settings are stored as they were typed. */
  lab: Partial<Record<"test" | "lint" | "suite" | "up", string>>;
  /** The app server of the user's own checkout, while it is up. */
  server?: string;
  /** Where its own file sets a lower one than the global. */
  dayBudget?: DayBudget;
}

export type TicketRow = LiveTicket | DamagedTicket;

/** The first screen. Its size depends on what is open, not on what is stored. */
export interface Overview {
  next: NextStep;
  projects: ProjectRow[];
  /** Every ticket that is open or damaged, and the newest of the ready. */
  tickets: TicketRow[];
  /** Ready tickets left out of `tickets`. */
  moreReady: number;
  limits: LimitView[];
  /** No call is made before this time. */
  blockedUntil?: number;
  /** Absent when it cannot be read. */
  todayUsd?: number;
  todayEstimated?: boolean;
  dayBudgetUsd?: number;
  /** Records outside any ticket that cannot be read. */
  problems: string[];
}

export interface TicketDetail extends TicketView {
  /** The command that shows its commits. */
  review?: string;
  /** Its issue and its pull request. */
  links?: ForgeLinks;
  /** By commit: a line for each guard, the suite and each flag. */
  evidence?: Record<string, string[]>;
}

export interface ActivityTail {
  entries: Activity[];
  /** How many came before these. */
  earlier: number;
}

export interface ArchiveEntry {
  ticket: TicketRow;
  /** All that a search looks through. */
  text: string;
}

export interface SearchResult {
  hits: { ticket: TicketRow; excerpt?: string }[];
  total: number;
}

export interface TicketResources {
  "": TicketDetail;
  "/diff": TicketDiff;
  [unit: `/units/${number}`]: UnitView;
  [activity: `/activity/${number}`]: ActivityTail;
}

export function ticketRoute({ project, id }: TicketName): string {
  return `/tickets/${encodeURIComponent(project)}/${encodeURIComponent(id)}`;
}

/** `haltAt` names the halt that the user saw. It is refused if another has taken its place. */
export type TicketAction =
  | { action: "run" | "stop" | "resume" | "close"; haltAt?: number }
  | { action: "rule" | "revise"; text: string; haltAt?: number };

export interface NewTicketRequest extends TicketName {
  text: string;
}

export interface ImportRequest {
  project: string;
  url: string;
}

/** It was done, and there may be something to say. */
export interface Done {
  note?: string;
}

export interface Failure {
  error: string;
}

export interface ChatTail extends ChatView {
  /** How many entries came before these. */
  earlier: number;
}

/** The events of `/api/events`. A new stream starts with `overview` and `chat`. */
export interface StreamEvents {
  overview: Overview;
  /** Its records have changed. */
  ticket: TicketName;
  chat: ChatTail;
  /** To add to the chat's draft. */
  delta: string;
}

/** Embedded in the page. */
export interface PageData {
  /** Absent where the request had no key: the page then asks with the one that it kept. */
  overview?: Overview;
  /** In an export, this stands in for the server. */
  saved?: { at: number; stats: Stats; archive: ArchiveEntry[]; routes: Record<string, unknown> };
}
