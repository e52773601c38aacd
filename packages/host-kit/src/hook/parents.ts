import { addNote, type Notebook, readNotes } from "./notes.js";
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

/** For {@link parentByDispatch}: a main session in this workspace is about to start subagents. */
export function noteDispatch(call: HookCall, tool: string, workspace: string, root: string, count: number): void {
  for (let index = 0; index < Math.min(count, 64); index++) addNote(bookOf(call, tool), `dispatch ${workspace}`, root);
}

/**
 * For hosts whose subagents have their own session ids and name no parent. A session that is first seen while a
 * dispatch in its workspace is still unanswered is that subagent; any other is a main session.
 */
export function parentByDispatch(call: HookCall, tool: string, workspace: string, session: string): string {
  const book = bookOf(call, tool);
  const [known] = readNotes(book, session);
  if (known) return known.value;
  const since = Date.now() - DISPATCH_MS;
  const dispatches = readNotes(book, `dispatch ${workspace}`).filter(({ at }) => at > since);
  const answers = readNotes(book, `answer ${workspace}`).filter(({ at }) => at >= (dispatches[0]?.at ?? since));
  const root = dispatches[answers.length]?.value;
  addNote(book, session, root ?? session);
  if (root) addNote(book, `answer ${workspace}`, session);
  return root ?? session;
}
