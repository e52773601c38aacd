import {
  checklistOf,
  currentRequest,
  goalOf,
  type Request,
  requestOutranksPlan,
  type Session,
} from "@pithead/hearth-journal";
import type { Section } from "./layout.js";
import type { Quoter } from "./quote.js";
import { utcMinute } from "./time.js";

/** A longer goal follows the next step, so that both begin within a host's 2,000-byte preview. */
const SHORT_GOAL_BYTES = 900;
/** A request this short, such as "go on", says little without what came before it. */
const TERSE_LENGTH = 100;
const CONTEXT_REQUESTS = 3;
const REQUEST_STATES: Record<Request["state"], string> = {
  open: "not finished",
  finished: "already finished",
  cancelled: "the user cut in, to steer it or to drop it",
};

const checklistHolder = (line: readonly Session[]): Session | undefined => line.findLast(({ tasks }) => tasks.size > 0);

/** The nearest session in the line that has a checklist. */
export function nearestChecklist(line: readonly Session[]): ReturnType<typeof checklistOf> {
  const holder = checklistHolder(line);
  const last = line.at(-1);
  return last ? checklistOf({ ...last, tasks: holder?.tasks ?? last.tasks }) : [];
}

function nextSteps(line: readonly Session[], quote: Quoter): string[] {
  const open = nearestChecklist(line).filter(({ status }) => status !== "done");
  const step =
    open.find(({ status, inPlanFile }) => status === "in_progress" && inPlanFile === open[0]?.inPlanFile) ?? open[0];
  const holder = checklistHolder(line);
  const age =
    holder && holder.tasksChangedAt < holder.settledAt ? " (left on a list from an earlier, finished turn)" : "";
  return step ? [`Next step${step.inPlanFile ? " (from task.md)" : age}: ${quote.line(step.text, 300)}`] : [];
}

function planGoal(session: Session, quote: Quoter): string[] {
  const goal = session.planFiles?.goal;
  if (!goal) return [];
  if (session.origin === "imported") return [`Goal: ${quote.block(goal, 800)}`];
  const rank = requestOutranksPlan(session) ? "older than the request, which outranks it" : "edited after the request";
  return [`Goal in task.md${currentRequest(session)?.text ? ` (${rank})` : ""}: ${quote.block(goal, 600)}`];
}

/** The request in hand, the unfinished ones that it follows, and the last few of the rest. */
function sortRequests(session: Session): { current?: Request; alsoOpen: Request[]; context: Request[] } {
  const current = currentRequest(session);
  const seen = new Set([undefined, current?.text]);
  const [oldest, ...newer] = session.openRequests.filter(({ text }) => !seen.has(text) && seen.add(text));
  // The oldest is what a "continue" refers to, so it is never the one left out.
  const alsoOpen = oldest ? [oldest, ...newer.slice(1 - CONTEXT_REQUESTS)] : [];
  const closed = session.requests.filter((request) => request.text && request.state !== "open" && request !== current);
  return { current, alsoOpen, context: closed.slice(-CONTEXT_REQUESTS) };
}

/** What the agent had said before the work in hand was first asked for, and before it was last. */
function answeredMessages(session: Session): string[] {
  return [...new Set([session.openRequests[0], currentRequest(session)])].flatMap((request) => request?.answers ?? []);
}

/** Oldest first: the first session in a line holds the real goal, and later ones often only "continue". */
export function inheritedGoals(ancestors: readonly Session[], heir: Session, quote: Quoter): Section {
  const items = ancestors.flatMap((ancestor, place) => {
    const { current, alsoOpen, context } = sortRequests(ancestor);
    const goal = current?.text ?? goalOf(ancestor) ?? "(no request was recorded)";
    const isTerse = (alsoOpen[0]?.text ?? goal).length < TERSE_LENGTH;
    const room = place === 0 ? 1500 : 700;
    const before = ({ text = "", state }: Request): string =>
      `  Asked before it (${REQUEST_STATES[state]}): ${quote.block(text, state === "open" ? room : 300)}`;
    return [
      `- ${ancestor.hostName}, ${utcMinute(ancestor.workedAt)} (${ancestor.key}): ${quote.block(goal, room)}`,
      ...alsoOpen.map(before),
      ...(isTerse ? answeredMessages(ancestor).map((message) => `  It answered: ${quote.block(message, 300)}`) : []),
      ...(isTerse ? context.map(before) : []),
    ];
  });
  const caveat = heir.settledAt > 0 ? " (it has ended a turn since, so this may be done)" : "";
  return { title: `Unfinished work that it inherited from earlier sessions${caveat}:`, items, share: 1300 };
}

function goalLabel({ turn }: Session, { state }: Request): string {
  if (state === "open") return "Goal (the unfinished request)";
  // A background job's end, or another tool's Stop hook, sets the agent going again.
  if (turn !== "ended" && turn !== "cancelled")
    return "Goal (the last request: its turn had ended, but the agent went on)";
  return state === "cancelled" ? "Last request (cancelled by the user)" : "Last request (already finished)";
}

/** A plan often spans turns: "Step 1 is done. Shall I go on?" */
function approvedPlan(line: readonly Session[], quote: Quoter): string[] {
  const { plan, settledAt = 0, requests = [] } = line.findLast(({ plan }) => plan) ?? {};
  if (!plan?.text) return [];
  if (plan.t >= settledAt) return [`The plan that the user approved: ${quote.block(plan.text, 1500)}`];
  const isRecent = (requests.at(-CONTEXT_REQUESTS - 1)?.at ?? 0) < plan.t;
  return isRecent ? [`A plan approved in an earlier turn, which may be done: ${quote.block(plan.text, 1000)}`] : [];
}

export function goalSections(ancestors: readonly Session[], session: Session, quote: Quoter): Section[] {
  const line = [...ancestors, session];
  const { current, alsoOpen, context } = sortRequests(session);
  const isTerse = (current?.text ?? "").length < TERSE_LENGTH;
  const asked = [
    ...(current?.text ? [`${goalLabel(session, current)}: ${quote.block(current.text, 2400)}`] : []),
    ...alsoOpen.map(
      ({ text = "" }, place) =>
        `Asked before it, and not finished either: ${quote.block(text, isTerse && place === 0 ? 2400 : 450)}`,
    ),
  ];
  const next = nextSteps(line, quote);
  const isLong = Buffer.byteLength(asked.join("")) > SHORT_GOAL_BYTES;
  const planned = planGoal(session, quote);
  const lead =
    asked.length === 0 ? [...planned, ...next] : [...(isLong ? [...next, ...asked] : [...asked, ...next]), ...planned];
  const others = context.map(({ text = "", state, at }) => {
    const when = at > (current?.at ?? 0) ? "Later" : "Earlier";
    return `- ${when} request (${REQUEST_STATES[state]}): ${quote.block(text, 450)}`;
  });
  const answered = answeredMessages(session).map(
    (message) => `- The agent's message that it answered: ${quote.block(message, 600)}`,
  );
  return [
    { items: lead, share: 1900 },
    inheritedGoals(ancestors, session, quote),
    { title: "Context, not open work unless it says so:", items: [...answered, ...others], share: 1100 },
    { items: session.said ? [`The agent last said: ${quote.block(session.said, 600)}`] : [], share: 400 },
    { items: approvedPlan(line, quote), share: 500 },
  ];
}

/** Every request of a session. When they do not all fit, those at both ends are kept. */
export function requestsSection({ requests }: Session, quote: Quoter): Section {
  const worded = requests.flatMap(({ text, state }, index) => (text ? [{ text, state, number: index + 1 }] : []));
  const fromEnds = worded.map((_, rank) => worded[rank % 2 === 0 ? worded.length - 1 - rank / 2 : (rank - 1) / 2]);
  const room = Math.max(400, Math.floor(4200 / Math.max(1, worded.filter(({ text }) => text.length > 200).length)));
  const items = fromEnds.flatMap((request) => {
    const note = request?.state === "open" ? " (in hand)" : "";
    const label = request?.state === "cancelled" ? " (cancelled)" : note;
    return request ? [`${request.number}.${label} ${quote.block(request.text, room)}`] : [];
  });
  const order = (a: number, b: number): number => (fromEnds[a]?.number ?? 0) - (fromEnds[b]?.number ?? 0);
  return { title: "The user's requests, in their words:", items, share: 4400, order };
}
