import { statOrUndefined } from "@pithead/workspace-fs";
import { readCache, writeCache } from "./cache-file.js";
import { type ProjectRef, projectPath } from "./paths.js";

/** Raise it whenever the same events would give another summary. */
const VERSION = 2;

interface Stored<Summary> {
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
  const known = new Map(readCache<Stored<Summary>>(path, VERSION)?.entries);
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
      if (grew) writeCache(path, VERSION, { entries });
    },
  };
}
