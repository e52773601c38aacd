import { currentRequest, isUnfinished, type Note, type Request, type Session } from "@pithead/hearth-journal";
import { isGoAhead } from "@pithead/hearth-journal/internal";
import type { Section } from "./layout.js";
import { quoteBlock, statesRule } from "./quote.js";

/** A request this short, such as "the second one", says little without the question before it. */
const TERSE_LENGTH = 100;
/** An agent often adds a sentence or its list of choices after the question. */
const QUESTION = /[?？](?!\w)[^?？]{0,300}$/;
/** "2", "no" or "the latter" is an answer, even to an offer that has no question mark. */
const CHOICE =
  /^(?:(?:option )?\w|no|nope|both|neither|(?:the )?(?:first|second|third|last|former|latter)(?: one)?)[.!)]?$/i;
const FINDING =
  /\b(?:cause[ds]?|because|found|turns out|dead end|tried|revert\w*|ruled out|decided|instead|bug|culprit|fail\w*|(?:did|does|will|can)(?: not|n['’]t))\b/i;

/** A request, among those of every session in a line. */
export interface Asked extends Request {
  text: string;
  number: number;
  session: Session;
}

/** The agent's message without which a request means nothing. */
function answered({ text, answers }: Asked): string | undefined {
  if (CHOICE.test(text)) return answers;
  return isGoAhead(text) || (text.length < TERSE_LENGTH && QUESTION.test(answers ?? "")) ? answers : undefined;
}

/** The requests that say something, oldest first. A bare "continue" says nothing, nor does the same request again. */
function requestsOf(line: readonly Session[]): Asked[] {
  const all = line.flatMap((session) => session.requests.map((request) => ({ ...request, session })));
  if (line.length > 1) all.sort((a, b) => a.at - b.at);
  const asked: Asked[] = [];
  for (const [index, { text, ...request }] of all.entries()) {
    const last = asked.at(-1);
    const addsNothing = text && last && !request.answers && (text === last.text || isGoAhead(text));
    if (addsNothing && last.session === request.session) last.state = request.state;
    if (text && !addsNothing) asked.push({ ...request, text, number: index + 1 });
  }
  return asked;
}

function stateLabel({ state, at, session }: Asked, heir: Session | undefined): string | undefined {
  if (state === "cancelled") return "the user cut in, to steer it or to drop it";
  if (state === "open") return session !== heir && at < session.settledAt ? "may be done since" : "not finished";
  // A background job's end, or another tool's Stop hook, sets the agent going again.
  const wentOn = session === heir && isUnfinished(heir) && heir.turn !== "cancelled" && at === currentRequest(heir)?.at;
  return wentOn ? "its turn had ended, but the agent went on" : undefined;
}

/** The first and the newest, then open work, then rules, then the rest from both ends, with go-aheads last. */
function rankRequests(asked: readonly Asked[]): Asked[] {
  const newest = asked.findLast(({ text }) => !isGoAhead(text));
  const worth = (request: Asked): number => {
    if (request === asked[0] || request === asked.at(-1) || request === newest) return 0;
    if (request.state === "open") return 1;
    if (isGoAhead(request.text)) return 4;
    return statesRule(request.text) ? 2 : 3;
  };
  return asked
    .map((request, place) => ({ request, worth: worth(request), depth: Math.min(2 * place, asked.length - 1 - place) }))
    .sort((a, b) => a.worth - b.worth || a.depth - b.depth)
    .map(({ request }) => request);
}

export function requestsSection(line: readonly Session[]): Section {
  const asked = requestsOf(line);
  const ranked = rankRequests(asked);
  const items = ranked.map((request) => {
    const labels = [line.length > 1 && `to ${request.session.hostName}`, stateLabel(request, line.at(-1))];
    const label = labels.filter(Boolean).join(", ");
    const message = answered(request);
    const answer = message ? `\n  In answer to the agent's: ${quoteBlock(message)}` : "";
    return `${request.number}. ${label && `(${label}) `}${quoteBlock(request.text)}${answer}`;
  });
  return {
    title: "The user's requests, in their words and in order:",
    items,
    share: 4000,
    least(index): number {
      if (index < 2) return 800;
      return isGoAhead(ranked[index]?.text ?? "") ? 200 : 350;
    },
    order: (a, b) => (ranked[a]?.number ?? 0) - (ranked[b]?.number ?? 0),
  };
}

/** The last two, then what reads like a finding, then the rest, each from the newest. */
function notesSection(title: string, notes: readonly Note[], share: number): Section {
  const worth = (note: Note, place: number): number => {
    if (place >= notes.length - 2) return 0;
    return FINDING.test(note.text) ? 1 : 2;
  };
  const ranked = notes
    .map((note, place) => ({ text: note.text, place, worth: worth(note, place) }))
    .sort((a, b) => a.worth - b.worth || b.place - a.place);
  return {
    title,
    items: ranked.map(({ text }) => `- ${quoteBlock(text)}`),
    share,
    least: (index) => (index === 0 ? 600 : 300),
    order: (a, b) => (ranked[a]?.place ?? 0) - (ranked[b]?.place ?? 0),
  };
}

/** What the agent wrote since its work was last settled, and before that. Nothing is quoted twice. */
export function wordsSections(line: readonly Session[]): Record<"last" | "earlier", Section> {
  const seen = new Set(requestsOf(line).map(answered));
  const notes = line
    .flatMap(({ notes, settledAt }) => notes.map((note) => ({ ...note, isOpen: note.at > settledAt })))
    .sort((a, b) => b.at - a.at)
    .filter(({ text }) => !seen.has(text) && seen.add(text))
    .sort((a, b) => a.at - b.at);
  const heir = line.at(-1);
  const closing = heir && !isUnfinished(heir) ? notes.at(-1) : undefined;
  const [last, earlier] = [true, false].map((side) =>
    notes.filter((note) => (note.isOpen || note === closing) === side),
  );
  return {
    last: notesSection("The agent's last words:", last ?? [], 1300),
    earlier: notesSection("What the agent said in earlier turns:", earlier ?? [], 900),
  };
}

export function summarySection(line: readonly Session[]): Section {
  const summary = line.findLast((session) => session.summary)?.summary;
  return { items: summary ? [`The summary from its last compaction: ${quoteBlock(summary)}`] : [], share: 1000 };
}
