import { GENERATOR } from "./directory.js";
import type { SubagentState, Task } from "./record-schema.js";
import { isUnfinished, type Request, type Session } from "./session.js";
import { isGoAhead } from "./wording.js";

/** The original CoalHearth's handoff format, with `generator` and `formatVersion` added. */
export interface Handoff {
  generator: string;
  formatVersion: 1;
  timestamp: string;
  sessionId: string;
  transcriptPath?: string;
  status: "in_progress" | "completed" | "resumed";
  checklist: { task: string; status: Task["status"] }[];
  modifiedFiles: string[];
  inFlightAgents: {
    description: string;
    subagentType?: string;
    agentId?: string;
    outputPath?: string;
    spawnedAt: string;
    status: "completed" | "failed" | "unknown";
    outcome?: string;
    surfaced?: boolean;
  }[];
  activePlan: { goal: string; nextSteps: string[]; constraints: string[] };
}

const STATUSES: Partial<Record<SubagentState, "completed" | "failed">> = { finished: "completed", failed: "failed" };

/** The host's todo list, then what `task.md` adds to it. */
export function checklistOf({ tasks, planFiles }: Session): (Task & { inPlanFile?: boolean })[] {
  const own = [...tasks.values()];
  const listed = new Set(own.map(({ text }) => text));
  const planned = planFiles?.tasks.filter(({ text }) => !listed.has(text)) ?? [];
  return [...own, ...planned.map((task) => ({ ...task, inPlanFile: true }))];
}

/** The request in hand: the last that is not finished, else the last. */
export function currentRequest({ requests, openRequests }: Session): Request | undefined {
  return openRequests.at(-1) ?? requests.at(-1);
}

/** Whether that request is newer than `task.md`, and so outranks it. */
export function requestOutranksPlan(session: Session): boolean {
  const request = currentRequest(session);
  return request?.text !== undefined && request.at > (session.planFiles?.editedAt ?? 0);
}

/** "continue" is never the whole goal, so the oldest unfinished request goes before it, or else the first of all. */
export function goalOf(session: Session): string | undefined {
  const saysSomething = ({ text }: Request): boolean => text !== undefined && !isGoAhead(text);
  const current = currentRequest(session);
  const lead = [...session.openRequests, ...(current ? [current] : []), ...session.requests].find(saysSomething);
  const texts = new Set([lead?.text, current?.text]);
  const asked = [...texts].filter(Boolean).join("\n") || undefined;
  return requestOutranksPlan(session) ? asked : (session.planFiles?.goal ?? asked);
}

/** `resumed`: another session has taken the work over, or it was dismissed. */
export function toHandoff(session: Session, resumed: boolean = false): Handoff {
  const checklist = checklistOf(session);
  const openStatus = resumed ? "resumed" : "in_progress";
  return {
    generator: GENERATOR,
    formatVersion: 1,
    timestamp: new Date(session.lastAt).toISOString(),
    sessionId: session.id,
    transcriptPath: session.transcript,
    status: isUnfinished(session) ? openStatus : "completed",
    checklist: checklist.map(({ text, status }) => ({ task: text, status })),
    modifiedFiles: [...session.files.keys()],
    inFlightAgents: session.subagents.map((subagent) => ({
      description: subagent.brief ?? "",
      subagentType: subagent.type,
      agentId: subagent.id,
      outputPath: subagent.output,
      spawnedAt: new Date(subagent.startedAt).toISOString(),
      status: STATUSES[subagent.state] ?? "unknown",
      outcome: subagent.outcome,
      surfaced: subagent.told,
    })),
    activePlan: {
      goal: goalOf(session) ?? "",
      nextSteps: checklist.filter(({ status }) => status !== "done").map(({ text }) => text),
      constraints: session.planFiles?.constraints ?? [],
    },
  };
}
