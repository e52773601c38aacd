import { checklistOf, goalOf, type Request, requestOutranksPlan, type Session } from "@pithead/hearth-journal";
import type { Section } from "./layout.js";
import { type Quoter, utcMinute } from "./quote.js";

/** A longer goal follows the next step, so that both begin within a host's 2,000-byte preview. */
const SHORT_GOAL_BYTES = 900;
const CONTEXT_REQUESTS = 3;
const REQUEST_STATES: Record<Request["state"], string> = {
  open: "not finished",
  finished: "already finished",
  cancelled: "cancelled by the user",
};

/** The nearest session in the line that has a checklist. */
export function nearestChecklist(line: readonly Session[]): ReturnType<typeof checklistOf> {
  const holder = line.findLast(({ tasks }) => tasks.size > 0);
  const last = line.at(-1);
  return last ? checklistOf({ ...last, tasks: holder?.tasks ?? last.tasks }) : [];
}

function nextSteps(line: readonly Session[], quote: Quoter): string[] {
  const open = nearestChecklist(line).filter(({ status }) => status !== "done");
  const step =
    open.find(({ status, inPlanFile }) => status === "in_progress" && inPlanFile === open[0]?.inPlanFile) ?? open[0];
  return step ? [`Next step${step.inPlanFile ? " (from task.md)" : ""}: ${quote.line(step.text, 300)}`] : [];
}

function planGoal(session: Session, quote: Quoter): string[] {
  const goal = session.planFiles?.goal;
  if (!goal) return [];
  if (session.origin === "imported") return [`Goal: ${quote.block(goal, 800)}`];
  const rank = requestOutranksPlan(session) ? "older than the request, which outranks it" : "edited after the request";
  return [`Goal in task.md${session.requests.at(-1)?.text ? ` (${rank})` : ""}: ${quote.block(goal, 600)}`];
}

/** The oldest unfinished request is what a "continue" refers to, so it is never the one left out. */
function earlierRequests({ requests }: Session): Request[] {
  const earlier = requests.slice(0, -1).filter(({ text }) => text);
  const recent = earlier.slice(-CONTEXT_REQUESTS);
  const oldestOpen = earlier.find(({ state }) => state === "open");
  return oldestOpen && !recent.includes(oldestOpen) ? [oldestOpen, ...recent.slice(1)] : recent;
}

/** Oldest first: the first session in a line holds the real goal, and later ones often only "continue". */
export function inheritedGoals(ancestors: readonly Session[], heir: Session, quote: Quoter): Section {
  const items = ancestors.flatMap((ancestor) => {
    const answers = ancestor.requests.at(-1)?.answers;
    const goal = ancestor.requests.at(-1)?.text ?? goalOf(ancestor) ?? "(no request was recorded)";
    const earlier = goal.length < 100 ? earlierRequests(ancestor) : [];
    return [
      `- ${ancestor.hostName}, ${utcMinute(ancestor.workedAt)} (${ancestor.key}): ${quote.block(goal, 700)}`,
      ...(answers && goal.length < 100 ? [`  It answered: ${quote.block(answers, 300)}`] : []),
      ...earlier.map(
        ({ text = "", state }) => `  Asked before it (${REQUEST_STATES[state]}): ${quote.block(text, 300)}`,
      ),
    ];
  });
  const caveat = heir.settledAt > 0 ? " (it has ended a turn since, so this may be done)" : "";
  return { title: `Unfinished work that it inherited from earlier sessions${caveat}:`, items, share: 1300 };
}

export function goalSections(ancestors: readonly Session[], session: Session, quote: Quoter): Section[] {
  const request = session.requests.at(-1);
  const label =
    request?.state === "open"
      ? "Goal (the unfinished request)"
      : `Last request (${REQUEST_STATES[request?.state ?? "open"]})`;
  const asked = request?.text ? [`${label}: ${quote.block(request.text, 2400)}`] : [];
  const next = nextSteps([...ancestors, session], quote);
  const isLong = Buffer.byteLength(asked.join("")) > SHORT_GOAL_BYTES;
  const planned = planGoal(session, quote);
  const lead =
    asked.length === 0 ? [...planned, ...next] : [...(isLong ? [...next, ...asked] : [...asked, ...next]), ...planned];
  const earlier = earlierRequests(session).map(
    ({ text = "", state }) => `- Earlier request (${REQUEST_STATES[state]}): ${quote.block(text, 450)}`,
  );
  const answered = request?.answers
    ? [`- The agent's message that it answered: ${quote.block(request.answers, 600)}`]
    : [];
  const plan = session.plan?.text && session.plan.t >= session.settledAt ? session.plan.text : undefined;
  return [
    { items: lead, share: 1900 },
    inheritedGoals(ancestors, session, quote),
    { title: "Context, not open work unless it says so:", items: [...answered, ...earlier], share: 1100 },
    { items: session.said ? [`The agent last said: ${quote.block(session.said, 600)}`] : [], share: 400 },
    { items: plan ? [`The plan that the user approved: ${quote.block(plan, 1500)}`] : [], share: 500 },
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
