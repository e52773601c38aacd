import { createHash } from "node:crypto";
import { readJson, SOURCE_FILE, writeJson } from "@pithead/operator-loop/internal";
import { type Project, projectPath, type TicketRef, ticketIds, ticketPath } from "@pithead/operator-loop/read";
import * as z from "zod";

const version = z.literal(1);
const commit = z.string().regex(/^[\da-f]{40,64}$/);

export const sourceSchema = z
  .object({
    version,
    url: z.string(),
    key: z.string().optional().describe("The issue's number or key."),
    takenAt: z.number().optional().describe("The time of the label, or of the issue's last change, by the tracker."),
    digest: z.string().optional().describe("Of the title and description that were taken."),
    reopenedAt: z.number().optional().describe("The time of the label that last reopened the closed ticket."),
    closed: z.boolean().optional().describe("The issue was closed already when the user imported it."),
  })
  .describe("source.json: the issue that a ticket came from.");
export type Source = z.infer<typeof sourceSchema>;

export const linkSchema = z
  .object({
    version,
    pull: z.object({ number: z.int(), url: z.string(), head: commit }).optional(),
    published: z.string().optional().describe("A digest of the work that the pull request was last given."),
    posted: z.array(z.string()).default([]).describe("The keys of the comments that are known to be posted."),
    mergesWith: z.string().optional().describe("The commits of trunk and branch that were last seen not to conflict."),
  })
  .describe("forge.json: what has been pushed and posted for a ticket.");
export type Link = z.infer<typeof linkSchema>;

const times = z.record(z.string(), z.number());
const cursorSchema = z.object({
  scope: z.string().describe("The service, label and query that this is about."),
  since: z.number(),
  seen: times.describe("What a listing from `since` will show again, with the time of its last change."),
});
export type Cursor = z.infer<typeof cursorSchema>;

export const syncSchema = z
  .object({
    version,
    tracker: cursorSchema.optional(),
    forge: cursorSchema.optional(),
    pending: z
      .array(z.string())
      .default([])
      .describe("Issues and pull requests that changed, and are still to be read."),
    looked: times.default({}).describe("When each thing that no listing shows was last looked at."),
    settled: z.array(commit).default([]).describe("Commits whose checks had ended."),
  })
  .describe("sync.json: where the last `operator sync` stopped.");
export type SyncState = z.infer<typeof syncSchema>;

export const digestOf = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16);

const LINK_FILE = "forge.json";

export const readSource = (ticket: TicketRef): Source | undefined =>
  readJson(ticketPath(ticket, SOURCE_FILE), sourceSchema);

export const readLink = (ticket: TicketRef): Link =>
  readJson(ticketPath(ticket, LINK_FILE), linkSchema) ?? { version: 1, posted: [] };

export function changeLink(ticket: TicketRef, changes: Partial<Link>): void {
  writeJson(ticketPath(ticket, LINK_FILE), { ...readLink(ticket), ...changes });
}

export const readSyncState = (project: Project): SyncState =>
  readJson(projectPath(project, "sync.json"), syncSchema) ?? syncSchema.parse({ version: 1 });

export const saveSyncState = (project: Project, state: SyncState): void =>
  writeJson(projectPath(project, "sync.json"), state);

export const ticketsOf = ({ home, project }: Project): TicketRef[] =>
  ticketIds({ home, project }).map((id) => ({ home, project, id }));
