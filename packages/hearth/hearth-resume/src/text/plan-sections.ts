import {
  checklistOf,
  currentRequest,
  requestOutranksPlan,
  type Session,
  type TaskStatus,
} from "@pithead/hearth-journal";
import type { Section } from "./layout.js";
import { quoteBlock, quoteLine } from "./quote.js";

const BOXES: Record<TaskStatus, string> = { todo: "[ ]", in_progress: "[/]", done: "[x]" };

const BLOCKED = /(?:^|[([—–-]\s*|\*\*)(?:blocked|on hold|waiting (?:for|on))\b|[⛔🚫]/iu;

const checklistHolder = (line: readonly Session[]): Session | undefined => line.findLast(({ tasks }) => tasks.size > 0);

/** The nearest session in the line that has a checklist. */
function nearestChecklist(line: readonly Session[]): ReturnType<typeof checklistOf> {
  const holder = checklistHolder(line);
  const last = line.at(-1);
  return last ? checklistOf({ ...last, tasks: holder?.tasks ?? last.tasks }) : [];
}

export function nextStepSection(line: readonly Session[]): Section {
  const open = nearestChecklist(line).filter(({ status, text }) => status !== "done" && !BLOCKED.test(text));
  const step =
    open.find(({ status, inPlanFile }) => status === "in_progress" && inPlanFile === open[0]?.inPlanFile) ?? open[0];
  const holder = checklistHolder(line);
  const age =
    holder && holder.tasksChangedAt < holder.settledAt ? " (left on a list from an earlier, finished turn)" : "";
  const items = step ? [`Next step${step.inPlanFile ? " (from task.md)" : age}: ${quoteLine(step.text)}`] : [];
  return { items, share: 500 };
}

export function planFileSection(session: Session): Section {
  const { goal, file, tasks = [], steps } = session.planFiles ?? {};
  const rank = requestOutranksPlan(session) ? "older than the request, which outranks it" : "edited after the request";
  const label = `Goal in task.md${currentRequest(session)?.text ? ` (${rank})` : ""}`;
  const items = [
    goal && `${session.origin === "imported" ? "Goal" : label}: ${quoteBlock(goal)}`,
    file && tasks.length === 0 && !steps && `No steps could be read from the plan file ${quoteLine(file)}: open it.`,
  ];
  return { items: items.flatMap((item) => item || []), share: 450, least: () => 250 };
}

/** A plan often spans turns: "Step 1 is done. Shall I go on?" */
export function planSection(line: readonly Session[]): Section {
  const { plan, settledAt = 0 } = line.findLast(({ plan }) => plan) ?? {};
  if (!plan?.text && !plan?.path) return { items: [], share: 0 };
  const approved =
    plan.t >= settledAt ? "The plan that the user approved" : "A plan approved in an earlier turn, which may be done";
  const label = plan.proposed ? "A plan that the agent proposed, with no approval recorded" : approved;
  const file = plan.path ? ` (in ${quoteLine(plan.path)})` : "";
  return { items: [`${label}${file}${plan.text ? `: ${quoteBlock(plan.text)}` : "."}`], share: 1200 };
}

export function checklistSections(line: readonly Session[]): Section[] {
  const tasks = nearestChecklist(line).map((task, place) => ({ ...task, place }));
  const done = tasks.filter(({ status }) => status === "done");
  const openFirst = [...tasks.filter(({ status }) => status !== "done"), ...done];
  const { constraints = [], steps = [] } = line.at(-1)?.planFiles ?? {};
  return [
    { title: "Constraints:", items: constraints.map((rule) => `- ${quoteLine(rule)}`), share: 500 },
    {
      title: `Checklist (${done.length} of ${tasks.length} done):`,
      items: openFirst.map(({ text, status }) => `- ${BOXES[status]} ${quoteLine(text)}`),
      share: 600,
      order: (a, b) => (openFirst[a]?.place ?? 0) - (openFirst[b]?.place ?? 0),
    },
    {
      title: "Steps in task.md, whose state is not known:",
      items: steps.map((step) => `- ${quoteLine(step)}`),
      share: 500,
    },
  ];
}
