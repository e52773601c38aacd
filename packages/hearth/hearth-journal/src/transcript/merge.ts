import type { JournalRecord } from "../record-schema.js";
import type { Command, Session } from "../session.js";

/** A hook and the transcript stamp the same moment within this. */
const SAME_MOMENT_MS = 10_000;
/** Not a turn's end: every host has a hook for that, and some transcripts only suggest one. */
const ENDINGS: readonly JournalRecord["kind"][] = ["failure", "cancel"];
/** Hooks are waited for at every other kind, so the log has those. */
const TRANSCRIPT_ONLY: readonly JournalRecord["kind"][] = ["said", "summary", "files"];

const commandsIn = (records: readonly JournalRecord[]): Command[] =>
  records.filter((record) => record.kind === "command");

/** Gives the log's commands the results that only the transcript has, and returns those that the log lacks. */
function mergeCommands(log: readonly JournalRecord[], told: readonly JournalRecord[]): Command[] {
  const logged = commandsIn(log);
  const nameOf = ({ state, text }: Command): string => `${state === "running"} ${text}`;
  const twins = new Map<string, Command[]>(logged.map((command) => [nameOf(command), []]));
  for (const command of logged) twins.get(nameOf(command))?.push(command);
  const byId = new Map(logged.map((command) => [`${command.state === "running"} ${command.id}`, command]));
  const hasIds = logged.length === 0 || logged.some(({ id }) => id);
  const ended = new Set(commandsIn(told).flatMap(({ id, state }) => (state === "running" ? [] : [id])));
  const missing: Command[] = [];
  for (const command of commandsIn(told).reverse()) {
    const isStart = command.state === "running";
    const earlier = twins.get(nameOf(command)) ?? [];
    while ((earlier.at(-1)?.t ?? 0) > command.t + SAME_MOMENT_MS) earlier.pop();
    const isNear = (earlier.at(-1)?.t ?? 0) > command.t - SAME_MOMENT_MS;
    const sameId = command.id ? byId.get(`${isStart} ${command.id}`) : undefined;
    const hasOwnId = command.id && (byId.has(`true ${command.id}`) || byId.has(`false ${command.id}`));
    const twin = sameId ?? (isNear && !hasOwnId ? earlier.pop() : undefined);
    if (twin && twin === earlier.at(-1)) earlier.pop();
    if (twin) {
      const { state, detail, failedTests = twin.failedTests, resultHidden = twin.resultHidden } = command;
      Object.assign(twin, { state, detail, failedTests, resultHidden });
    } else if (!isStart || !ended.has(command.id)) missing.push(hasIds ? command : { ...command, id: undefined });
  }
  return missing.reverse();
}

/** The log's order stands even if the clock was set back. */
function interleave(log: readonly JournalRecord[], more: readonly JournalRecord[]): JournalRecord[] {
  const merged: JournalRecord[] = [];
  const waiting = more.toSorted((a, b) => a.t - b.t).reverse();
  for (const record of log) {
    while ((waiting.at(-1)?.t ?? Infinity) < record.t) merged.push(...waiting.splice(-1));
    merged.push(record);
  }
  return merged.concat(waiting.reverse());
}

/** The log, with what only the transcript knows: turns before the install, the agent's words, lost steps, and the end. */
export function mergeRecords(
  session: Session,
  log: readonly JournalRecord[],
  told: readonly JournalRecord[],
): JournalRecord[] {
  // A headless host writes its prompt down before it starts any hook.
  const begun = log.find(({ kind }) => kind === "request" || kind === "aside" || kind === "wake")?.t ?? Infinity;
  const lastEarlyEnd = told.findLastIndex(
    ({ kind, t }) => t < Math.min(begun, session.startedAt) && kind !== "request" && kind !== "aside",
  );
  const [early, during] = [told.slice(0, lastEarlyEnd + 1), told.slice(lastEarlyEnd + 1)];
  const more = [
    ...early,
    ...during.filter(({ kind }) => TRANSCRIPT_ONLY.includes(kind)),
    ...mergeCommands(log, during),
  ];
  const plan = during.findLast(({ kind }) => kind === "plan");
  if (plan && plan.t > (session.plan?.t ?? 0)) more.push(plan);
  const last = during.findLast(({ kind }) => kind !== "command" && kind !== "summary" && kind !== "subagent");
  const lastOpening = log.findLast(({ kind }) => kind === "request" || kind === "wake")?.t ?? 0;
  const isOpen = session.turn === "working" || session.turn === "cut";
  const merged = interleave(log, more);
  return isOpen && last && ENDINGS.includes(last.kind) && last.t >= lastOpening ? [...merged, last] : merged;
}
