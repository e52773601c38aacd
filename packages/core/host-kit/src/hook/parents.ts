import { addNote, type Notebook, readNotes } from "./notes.js";
import { textAt } from "./payload.js";
import type { HookCall } from "./protocol.js";

/** A subagent's first event follows its dispatch within this. */
const DISPATCH_MS = 120_000;

const bookOf = ({ env }: HookCall, tool: string): Notebook => ({ name: `${tool}.parents`, env });

/** The main session that a session is known to belong to, else that session itself. */
export function rootSession(call: HookCall, tool: string, session: string): string {
  return readNotes(bookOf(call, tool), session)[0]?.value ?? session;
}

export function noteParent(call: HookCall, tool: string, session: string, root: string): void {
  const book = bookOf(call, tool);
  if (readNotes(book, session).length === 0) addNote(book, session, root);
}

/** What one call shows, on a host whose subagents have session ids of their own and name no parent. */
export interface Kinship {
  /** The payload's key for the session id. */
  key: string;
  workspace: string | undefined;
  /** Only a main session sends this event. */
  isMain?: boolean;
  /** How many subagents this call is about to start. */
  dispatches: number;
}

function adopt(book: Notebook, workspace: string, session: string, isMain: boolean): string {
  const since = Date.now() - DISPATCH_MS;
  const dispatches = isMain ? [] : readNotes(book, `dispatch ${workspace}`).filter(({ at }) => at > since);
  const answers = readNotes(book, `answer ${workspace}`).filter(({ at }) => at >= (dispatches[0]?.at ?? since));
  const root = dispatches[answers.length]?.value;
  addNote(book, session, root ?? session);
  if (root) addNote(book, `answer ${workspace}`, session);
  return root ?? session;
}

/**
 * A session that is first seen while a dispatch in its workspace is unanswered is taken to be that subagent. Its calls
 * get the main session's id, and their own as `subagent`.
 */
export function underParent(
  call: HookCall,
  tool: string,
  { key, workspace, isMain = false, dispatches }: Kinship,
): HookCall {
  const own = textAt(call.payload, key);
  if (!own || !workspace) return call;
  const book = bookOf(call, tool);
  const main = readNotes(book, own)[0]?.value ?? adopt(book, workspace, own, isMain);
  for (let index = 0; index < Math.min(dispatches, 64); index++) addNote(book, `dispatch ${workspace}`, main);
  return main === own || isMain ? call : { ...call, payload: { ...call.payload, [key]: main, subagent: own } };
}
