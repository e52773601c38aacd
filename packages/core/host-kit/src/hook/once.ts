import { addNote, type Notebook, readNotes } from "./notes.js";
import type { HookCall } from "./protocol.js";

/** A host runs all of its wirings for one step well within this. */
const SAME_STEP_MS = 60_000;
/** Ids and times are at one end of a payload or the other. */
const SAMPLE = 300;

function digest(text: string): string {
  const sample = text.length > 2 * SAMPLE ? text.slice(0, SAMPLE) + text.slice(-SAMPLE) : text;
  let hash = text.length;
  for (let index = 0; index < sample.length; index++) hash = (hash * 31 + sample.charCodeAt(index)) | 0;
  return hash.toString(36);
}

/**
 * Whether another wiring of this tool has taken this step, as when a host runs both its own hooks and Claude Code's,
 * or the user's and the project's. Each wiring notes the step, and the first note wins.
 * `step` is what both wirings are told alike.
 */
export function isRepeat(call: HookCall, tool: string, step: unknown = call.payload): boolean {
  if (call.wiring === undefined) return false;
  const book: Notebook = { name: `${tool}.steps`, env: call.env };
  const key = digest(call.event + JSON.stringify(step));
  const wiring = digest(call.wiring);
  addNote(book, key, wiring);
  const since = Date.now() - SAME_STEP_MS;
  return (readNotes(book, key).find(({ at }) => at > since)?.value ?? wiring) !== wiring;
}

/** True for exactly one of the calls that ask about this key, even if they ask at once. */
export function isFirstOfItsKind({ env }: HookCall, tool: string, key: string): boolean {
  const book: Notebook = { name: `${tool}.once`, env };
  if (readNotes(book, key).length > 0) return false;
  const claim = `${process.pid}-${Math.random()}`;
  addNote(book, key, claim);
  return (readNotes(book, key)[0]?.value ?? claim) === claim;
}

/** Notes a step under a key, and returns all of that key's recent steps in order, this one included. */
export function stepsSoFar({ env }: HookCall, tool: string, key: string, step: string): string[] {
  const book: Notebook = { name: `${tool}.turns`, env };
  addNote(book, key, step);
  return readNotes(book, key).map(({ value }) => value);
}
