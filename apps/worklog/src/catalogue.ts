import { join } from "node:path";
import { projectNames, type TicketRef, ticketIds, ticketPath, todaysCalls, unitPath } from "@pithead/operator-loop";
import { statOrUndefined } from "@pithead/workspace-fs";
import type { ArchiveEntry, TicketName, TicketRow } from "./api.js";
import { type LoadState, searchableText, ticketRow, workingUnit } from "./ticket-views.js";

interface Entry {
  ref: TicketRef;
  row: TicketRow;
  stamp: string;
  text?: string;
}

interface Spend {
  usd: number;
  estimated: boolean;
}

/** Every ticket's summary, read once and again only when its files change. */
export interface Catalogue {
  rows(): TicketRow[];
  refs(): TicketRef[];
  find(name: TicketName): TicketRef | undefined;
  /** Looks again at the tickets that `suspect` picks, and for new and removed ones. Returns those that changed. */
  refresh(suspect?: (row: TicketRow) => boolean): TicketName[];
  /** Newest first. */
  archive(): ArchiveEntry[];
  today(): Spend;
}

export const keyOf = ({ project, id }: TicketName): string => `${project}/${id}`;
export const updatedAt = (row: TicketRow): number => (row.status === "damaged" ? 0 : row.updatedAt);
/** A run can die, and a lease run out, without a write. */
export const isInFlight = ({ status }: TicketRow): boolean => status === "running" || status === "leased";

/** A limit can reset, or be cleared, with no write to the ticket. */
export const isPaused = (row: TicketRow): boolean => row.status !== "damaged" && row.pause?.until !== undefined;

function fileStamp(path: string): string {
  const stats = statOrUndefined(path);
  return `${stats?.size} ${stats?.mtimeMs}`;
}

function stampOf(ref: TicketRef, row: TicketRow | undefined): string {
  const activity = row?.status === "running" ? [unitPath(ref, workingUnit(row), "activity.jsonl")] : [];
  return [ticketPath(ref), ticketPath(ref, "events.jsonl"), ticketPath(ref, "lock"), ...activity].map(fileStamp).join();
}

export function openCatalogue(home: string, onlyProject?: string, load?: LoadState): Catalogue {
  const entries = new Map<string, Entry>();
  let spend = { stamp: "", usd: 0, estimated: false };

  function reread(ref: TicketRef, old: Entry | undefined): boolean {
    // Taken first, so that a write during the read shows as a change next time.
    const stamp = stampOf(ref, old?.row);
    const untouched = old?.stamp === stamp;
    if (untouched && !isInFlight(old.row) && !isPaused(old.row)) return false;
    const row = ticketRow(ref, load);
    if (untouched && JSON.stringify(row) === JSON.stringify(old.row)) return false;
    entries.set(keyOf(ref), { ref, row, stamp });
    return true;
  }

  function refresh(suspect: (row: TicketRow) => boolean = () => true): TicketName[] {
    const projects = onlyProject ? [onlyProject] : projectNames(home);
    const stored = projects.flatMap((project) => ticketIds({ home, project }).map((id) => ({ home, project, id })));
    const keys = new Set(stored.map(keyOf));
    const removed = [...entries.values()].map(({ ref }) => ref).filter((ref) => !keys.has(keyOf(ref)));
    for (const ref of removed) entries.delete(keyOf(ref));
    const changed = stored.filter((ref) => {
      const old = entries.get(keyOf(ref));
      return (!old || suspect(old.row)) && reread(ref, old);
    });
    return [...removed, ...changed].map(({ project, id }) => ({ project, id }));
  }

  refresh();
  return {
    refresh,
    rows: () => [...entries.values()].map(({ row }) => row),
    refs: () => [...entries.values()].map(({ ref }) => ref),
    find: (name) => entries.get(keyOf(name))?.ref,
    archive(): ArchiveEntry[] {
      const newestFirst = [...entries.values()].sort((a, b) => updatedAt(b.row) - updatedAt(a.row));
      return newestFirst.map((entry) => {
        entry.text ??= searchableText(entry.ref, load);
        return { ticket: entry.row, text: entry.text };
      });
    },
    today(): Spend {
      const stamp = `${fileStamp(join(home, "ledger.jsonl"))} ${new Date().toDateString()}`;
      if (stamp === spend.stamp) return spend;
      const calls = todaysCalls(home, Date.now());
      const usd = calls.reduce((sum, { costUsd }) => sum + costUsd, 0);
      spend = { stamp, usd, estimated: calls.some(({ estimated }) => estimated) };
      return spend;
    },
  };
}
