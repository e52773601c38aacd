import { existsSync } from "node:fs";
import type { HookSession } from "@pithead/host-kit/hook";
import { cutText, quickIdentity, readGitHead } from "@pithead/workspace-fs";
import { prepareDirectory } from "./directory.js";
import type { HearthEvent } from "./events.js";
import { refreshHandoff } from "./handoff-file.js";
import type { Journal } from "./journal.js";
import { findPlanFiles, parsePlanFiles } from "./plan-files.js";
import type { Entry } from "./record-schema.js";
import { appendEntries, logPath, readSession, sessionKey } from "./session-log.js";
import { CAPS, toEntry } from "./to-entries.js";

/** Whose events these are. */
export interface Author extends HookSession {
  host: string;
  hostName: string;
  resumePrefix?: string;
}

/** Past this, folding the log at every step would be felt. */
const SMALL_LOG_BYTES = 64 * 1024;
const OPENINGS: readonly HearthEvent["kind"][] = ["start", "request", "wake"];
const BOUNDARIES: readonly HearthEvent["kind"][] = [...OPENINGS, "turnEnd", "failure", "cancel", "end"];

function introduce(author: Author, events: readonly HearthEvent[]): Entry {
  const { host, hostName, id, pid, attended, transcript, resumePrefix } = author;
  return {
    kind: "session",
    host,
    hostName,
    id: cutText(id, CAPS.name),
    source: events.find((event) => event.kind === "start")?.source,
    process: pid === undefined ? undefined : quickIdentity(pid),
    attended,
    transcript: transcript && cutText(transcript, CAPS.path),
    resumeCommand: resumePrefix && /^\w[\w.-]{0,99}$/.test(id) ? resumePrefix + id : undefined,
  };
}

const editsPlanFile = (entry: Entry): boolean =>
  entry.kind === "files" && entry.files.some(({ path }) => path.length < 10 && /^(task|agents)\.md$/i.test(path));

async function changedPlanFiles(journal: Journal, key: string): Promise<Entry[]> {
  const found = findPlanFiles(journal.root);
  return found.stamp === (readSession(journal, key)?.planFiles?.stamp ?? "") ? [] : [await parsePlanFiles(found)];
}

/**
 * Appends one call's events to the session's log in one write, then brings the derived handoff file up to date.
 * Throws when the disk refuses.
 */
export async function recordEvents(journal: Journal, author: Author, events: readonly HearthEvent[]): Promise<void> {
  const key = sessionKey(author.host, author.id);
  const has = (kinds: readonly HearthEvent["kind"][]): boolean => events.some(({ kind }) => kinds.includes(kind));
  const entries = events.flatMap((event) => toEntry(journal, author.directory, event) ?? []);
  if (entries.length === 0 && !has(["start"])) return;
  const isNew = !existsSync(logPath(journal, key));
  const onlyCloses = entries.length > 0 && entries.every(({ kind }) => kind === "end");
  if (isNew && onlyCloses) return;

  const opens = isNew || has(OPENINGS);
  if (opens) prepareDirectory(journal.directory);
  const head: Entry[] = opens || has(["turnEnd"]) ? [{ kind: "head", ...readGitHead(journal.root) }] : [];
  let size = appendEntries(journal, key, [...(opens ? [introduce(author, events)] : []), ...head, ...entries]);
  // Closing an idle session must not push out the view of one that worked since.
  if (entries.length === 0 || (onlyCloses && readSession(journal, key)?.turn === "ended")) return;

  if (isNew || has(["request", "wake"]) || entries.some(editsPlanFile)) {
    const changed = await changedPlanFiles(journal, key);
    if (changed.length > 0) size = appendEntries(journal, key, changed);
  }
  if (size <= SMALL_LOG_BYTES || has(BOUNDARIES)) await refreshHandoff(journal, key, size);
}
