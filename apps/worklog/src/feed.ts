import { type FSWatcher, watch } from "node:fs";
import { join } from "node:path";
import { projectPath, ticketPath } from "@pithead/operator-loop";
import { errorMessage } from "@pithead/workspace-fs";
import type { Overview, StreamEvents, TicketRow } from "./api.js";
import { type Catalogue, isInFlight, isPaused, keyOf, openCatalogue } from "./catalogue.js";
import { buildOverview, type Source } from "./overview.js";

const SETTLE_MS = 40;
const IN_FLIGHT_MS = 500;
/** Catches what a watcher cannot: a new day, a changed setting, a network disk, no watchers left. */
const SWEEP_MS = 15_000;

export type Send = <Name extends keyof StreamEvents>(name: Name, data: StreamEvents[Name]) => void;

/** The records as they are now, and word of each change. */
export interface Feed {
  catalogue: Catalogue;
  overview(): Overview;
  /** Looks at every ticket at once. */
  sweep(): void;
  subscribe(send: Send): () => void;
  close(): void;
}

/** Folders are watched one by one: a recursive watch would walk every worktree and every unit. */
export function openFeed(source: Source): Feed {
  const { home } = source;
  const catalogue = openCatalogue(home, source.project);
  const listeners = new Set<Send>();
  const watchers = new Map<string, FSWatcher>();
  const touched = new Set<string>();
  let overview = buildOverview(source, catalogue);
  let soon: NodeJS.Timeout | undefined;

  function lookSoon(delayMs: number): void {
    soon ??= setTimeout(() => look((row) => touched.has(keyOf(row)) || isInFlight(row) || isPaused(row)), delayMs);
  }

  function startWatching(folder: string, key: string): void {
    try {
      const watcher = watch(folder, () => {
        touched.add(key);
        lookSoon(SETTLE_MS);
      });
      watcher.on("error", () => watchers.delete(folder));
      watchers.set(folder, watcher);
      // It may have changed between our read and this watch.
      touched.add(key);
    } catch {
      // Not there yet, which its parent's watcher will tell; or past the system's limit, and left to the sweep.
    }
  }

  function watchFolders(): void {
    const projects = overview.projects.map(({ name }) => projectPath({ home, project: name }));
    const frame = [home, join(home, "projects"), ...projects, ...projects.map((folder) => join(folder, "tickets"))];
    const wanted = new Map(frame.map((folder) => [folder, ""]));
    for (const ref of catalogue.refs()) wanted.set(ticketPath(ref), keyOf(ref));
    // A run may take the lock long before it writes an event.
    for (const row of overview.tickets) wanted.set(ticketPath({ ...row, home }, "lock"), keyOf(row));
    for (const [folder, watcher] of watchers) {
      if (wanted.has(folder)) continue;
      watcher.close();
      watchers.delete(folder);
    }
    for (const [folder, key] of wanted) if (!watchers.has(folder)) startWatching(folder, key);
  }

  function publish(suspect?: (row: TicketRow) => boolean): void {
    const changed = catalogue.refresh(suspect);
    touched.clear();
    const before = JSON.stringify(overview);
    overview = buildOverview(source, catalogue);
    watchFolders();
    const differs = JSON.stringify(overview) !== before;
    for (const send of listeners) {
      if (differs) send("overview", overview);
      for (const ticket of changed) send("ticket", ticket);
    }
  }

  function look(suspect?: (row: TicketRow) => boolean): void {
    clearTimeout(soon);
    soon = undefined;
    try {
      publish(suspect);
    } catch (error) {
      overview = { ...overview, problems: [errorMessage(error)] };
      for (const send of listeners) send("overview", overview);
      return;
    }
    if (touched.size > 0 || (listeners.size > 0 && overview.tickets.some(isInFlight))) lookSoon(IN_FLIGHT_MS);
  }

  const sweeper = setInterval(() => listeners.size > 0 && look(), SWEEP_MS);
  watchFolders();
  lookSoon(IN_FLIGHT_MS);
  return {
    catalogue,
    overview: () => overview,
    sweep: () => look(),
    subscribe(send): () => void {
      send("overview", overview);
      listeners.add(send);
      // Nothing in flight was polled while nobody listened.
      lookSoon(SETTLE_MS);
      return () => listeners.delete(send);
    },
    close(): void {
      clearInterval(sweeper);
      clearTimeout(soon);
      for (const watcher of watchers.values()) watcher.close();
    },
  };
}
