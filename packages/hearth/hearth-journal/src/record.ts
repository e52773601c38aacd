import { existsSync } from "node:fs";
import type { HookSession } from "@pithead/host-kit/hook";
import { cutText, quickIdentity, readGitHead } from "@pithead/workspace-fs";
import { introduceTo, noteProject } from "./checkouts.js";
import { prepareDirectory } from "./directory.js";
import type { HearthEvent } from "./events.js";
import { patchHandoff, SMALL_LOG_BYTES } from "./handoff-file.js";
import type { Journal } from "./journal.js";
import type { Entry } from "./record-schema.js";
import type { Session } from "./session.js";
import { appendEntries, logPath, sessionKey } from "./session-log.js";
import { mayRunTests } from "./test-command.js";
import { CAPS, toEntry } from "./to-entries.js";

/** Whose events these are. */
export interface Author extends HookSession {
  host: string;
  hostName: string;
  resumePrefix?: string;
}

const STEPS: readonly Entry["kind"][] = ["files", "command", "said"];
const OPENINGS: readonly HearthEvent["kind"][] = ["start", "request", "wake"];
const BOUNDARIES: readonly HearthEvent["kind"][] = [...OPENINGS, "turnEnd", "failure", "cancel", "end"];

export function introduce(author: Author, events: readonly HearthEvent[]): Entry {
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

const isTestOutput = (event: HearthEvent): boolean =>
  event.kind === "command" && event.output !== undefined && mayRunTests(event.text);

/**
 * Appends one call's events to the session's log in one write, then brings the derived handoff file up to date.
 * Returns the session if it had to be read for that, perhaps without its steps. Throws when the disk refuses.
 */
export async function recordEvents(
  journal: Journal,
  author: Author,
  given: readonly HearthEvent[],
): Promise<Session | undefined> {
  const key = sessionKey(author.host, author.id);
  const events = given.some(isTestOutput) ? given.map((await import("./test-results.js")).withTestResults) : given;
  const has = (kinds: readonly HearthEvent["kind"][]): boolean => events.some(({ kind }) => kinds.includes(kind));
  const entries = events.flatMap((event) => toEntry(journal, author.directory, event) ?? []);
  if (entries.length === 0 && !has(["start"])) return undefined;
  const isNew = !existsSync(logPath(journal, key));
  const onlyCloses = entries.length > 0 && entries.every(({ kind }) => kind === "end");
  if (isNew && onlyCloses) return undefined;

  const opens = isNew || has(OPENINGS);
  if (opens) prepareDirectory(journal.directory);
  if (isNew) noteProject(journal);
  const head: Entry[] = opens || has(["turnEnd"]) ? [{ kind: "head", ...readGitHead(journal.root) }] : [];
  const introduction = opens || has(["moved"]) ? [introduce(author, events)] : [];
  const logSize = appendEntries(journal, key, [...introduction, ...head, ...entries]);
  for (const entry of entries) if (entry.kind === "moved") introduceTo(entry.folder, journal, key);
  if (entries.length === 0) return undefined;

  const opensTurn = has(["request", "wake"]);
  const checksPlan = isNew || opensTurn || entries.some(editsPlanFile);
  if (!checksPlan && !has(BOUNDARIES)) {
    const onlySteps = entries.every(({ kind }) => STEPS.includes(kind));
    if (logSize > SMALL_LOG_BYTES || (onlySteps && patchHandoff(journal, key, author.id, logSize))) return undefined;
  }
  const { refresh } = await import("./refresh.js");
  return refresh(journal, { key, id: author.id, logSize, checksPlan, opensTurn, onlyCloses });
}
