import { parseRecords, readText, statOrUndefined, writeFileAtomic } from "@pithead/workspace-fs";
import { type ProjectRef, projectPath } from "./paths.js";

/** Raise it whenever the same events would give another summary. */
const VERSION = 2;
const MAX_BYTES = 64 * 1024 * 1024;

interface Stored<Summary> {
  version: number;
  entries: [id: string, entry: { stamp: string; summary: Summary }][];
}

export interface SummaryCache<Summary> {
  /** The stored summary while the ticket's log is unchanged, else a new one, which is stored if it `lasts`. */
  get(id: string, summarize: () => Summary, lasts: (summary: Summary) => boolean): Summary;
  save(): void;
}

/** Spares a listing the logs of finished tickets. The file can be deleted or damaged at no loss. */
export function openSummaryCache<Summary>(project: ProjectRef): SummaryCache<Summary> {
  const path = projectPath(project, "summaries.cache");
  const tickets = projectPath(project, "tickets");
  const read = readText(path, MAX_BYTES);
  const [stored] = (read.ok ? parseRecords(read.content).records : []) as (Stored<Summary> | undefined)[];
  const known = new Map(stored?.version === VERSION ? stored.entries : []);
  const entries: Stored<Summary>["entries"] = [];
  let grew = false;
  return {
    get(id, summarize, lasts): Summary {
      // Taken first: a log that grows while it is read then looks changed next time.
      const stats = statOrUndefined(`${tickets}/${id}/events.jsonl`);
      const stamp = `${stats?.size} ${stats?.ctimeMs}`;
      const old = known.get(id);
      const entry = old?.stamp === stamp ? old : { stamp, summary: summarize() };
      if (!lasts(entry.summary)) return entry.summary;
      entries.push([id, entry]);
      grew ||= entry !== old;
      return entry.summary;
    },
    save(): void {
      try {
        if (grew) writeFileAtomic(path, JSON.stringify({ version: VERSION, entries }), { flush: false });
      } catch {
        // A listing works in a home that cannot be written, only more slowly.
      }
    },
  };
}
