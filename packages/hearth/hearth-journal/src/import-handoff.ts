import { lstatSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isPayload, listAt, type Payload, textAt, textsAt, valueAt } from "@pithead/host-kit/hook";
import { jsonIn, readBytes, readText, shortHash, writeFileAtomic } from "@pithead/workspace-fs";
import { CORRUPT_HANDOFF, HANDOFF, MAX_HANDOFF_BYTES, prepareDirectory } from "./directory.js";
import { subagentState, taskStatus } from "./events.js";
import type { Journal } from "./journal.js";
import type { Entry, Task } from "./record-schema.js";
import { logPath, sessionKey, stampEntries } from "./session-log.js";
import { CAPS, storable } from "./to-entries.js";

const PRIVATE_FILE = { mode: 0o600, replaceLink: true };
const HANDOFF_KEYS = ["status", "sessionId", "checklist", "modifiedFiles", "activePlan"];

const kept = (text: string | undefined): string | undefined => text && storable(text, CAPS.request);

function timeAt(value: unknown, key: string, fallback: number): number {
  const time = Date.parse(textAt(value, key) ?? "");
  return time > 0 ? Math.min(time, Date.now()) : fallback;
}

function tasksOf(handoff: Payload): Task[] {
  const listed = (listAt(handoff, "checklist") ?? []).flatMap((item): Task[] => {
    const text = kept(textAt(item, "task"));
    return text ? [{ text, status: taskStatus(textAt(item, "status")) ?? "todo" }] : [];
  });
  const texts = new Set(listed.map(({ text }) => text));
  const steps = textsAt(handoff, "activePlan", "nextSteps").map((step) => storable(step, CAPS.request));
  return [...listed, ...steps.filter((text) => !texts.has(text)).map((text): Task => ({ text, status: "todo" }))];
}

function toRecords(journal: Journal, handoff: Payload, id: string, at: number): object[] {
  const goal = kept(textAt(handoff, "activePlan", "goal"));
  const constraints = textsAt(handoff, "activePlan", "constraints").map((rule) => storable(rule, CAPS.request));
  const transcript = textAt(handoff, "transcriptPath");
  const agents = listAt(handoff, "inFlightAgents") ?? [];
  const subagents = agents.flatMap((agent) => {
    const state = subagentState(textAt(agent, "status"));
    const entry: Entry = {
      kind: "subagent",
      brief: kept(textAt(agent, "description")),
      type: textAt(agent, "subagentType"),
      state: state === "unknown" ? "lost" : state,
      outcome: kept(textAt(agent, "outcome")),
      output: textAt(agent, "outputPath"),
    };
    return stampEntries(journal, [entry], timeAt(agent, "spawnedAt", at));
  });
  const entries: Entry[] = [
    { kind: "session", host: "imported", hostName: "agent", id, source: "import", transcript },
    { kind: "planFiles", stamp: "", goal: goal === "N/A" ? undefined : goal, tasks: [], constraints },
    { kind: "checklist", tasks: tasksOf(handoff) },
    { kind: "files", files: textsAt(handoff, "modifiedFiles").map((path) => ({ path: path.replaceAll("\\", "/") })) },
    { kind: "told", subagents: agents.flatMap((agent, number) => (valueAt(agent, "surfaced") ? [number] : [])) },
  ];
  const isOver = /^(resumed|completed)$/i.test(textAt(handoff, "status") ?? "");
  if (isOver) entries.push({ kind: "turnEnd" });
  return [...subagents, ...stampEntries(journal, entries, at)];
}

function setAside(path: string, corrupt: string): void {
  const bytes = readBytes(path, MAX_HANDOFF_BYTES);
  if (bytes.ok && jsonIn(bytes.content.toString()) === undefined) {
    // Copied, not renamed: by now another hook may have put a good file in its place.
    writeFileAtomic(corrupt, bytes.content, PRIVATE_FILE);
    rmSync(path, { force: true });
  } else if (bytes.ok || bytes.problem !== "missing") renameSync(path, corrupt);
}

/** Makes a session of the original tool's handoff file. What is no handoff file at all is moved aside. */
export function importHandoff(journal: Journal): string | undefined {
  const path = join(journal.directory, HANDOFF);
  // A link may lead to any of the user's files, which is not ours to copy. The next step replaces the link.
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() !== false) return undefined;
  prepareDirectory(journal.directory);
  const read = readText(path, MAX_HANDOFF_BYTES);
  const handoff = read.ok ? jsonIn(read.content) : undefined;
  if (!read.ok || !isPayload(handoff) || !HANDOFF_KEYS.some((key) => key in handoff)) {
    setAside(path, join(journal.directory, CORRUPT_HANDOFF));
    return `${HANDOFF} is not valid JSON in the handoff format, so it was moved to ${CORRUPT_HANDOFF}.`;
  }
  if ("generator" in handoff) return undefined;
  const id = textAt(handoff, "sessionId") ?? shortHash(read.content.slice(0, 4096));
  const records = toRecords(journal, handoff, id, timeAt(handoff, "timestamp", Math.round(read.stats.mtimeMs)));
  const text = records.map((record) => `${JSON.stringify(record)}\n`).join("");
  const log = logPath(journal, sessionKey("imported", id));
  const stored = readText(log, 2 * MAX_HANDOFF_BYTES);
  if (!stored.ok || stored.content !== text) writeFileAtomic(log, text, PRIVATE_FILE);
  return undefined;
}
