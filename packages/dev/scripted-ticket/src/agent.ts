import type { Agent, AgentCall, AgentResult } from "@pithead/agent-kit";
import { writeTree } from "@pithead/test-kit";
import { runProcess, shellCommand } from "@pithead/workspace-fs/process";
import { type Cue, cueOf, replyTo, type Story } from "./story.js";

export interface ScriptedCall extends Cue {
  request: AgentCall;
  /** How many earlier calls had this cue. */
  repeat: number;
}

/** Sees each call first. It returns what to lay over the story's result, or nothing. */
export type Interception = (
  call: ScriptedCall,
) => Promise<Partial<AgentResult> | undefined> | Partial<AgentResult> | undefined;

export interface ScriptedAgent extends Agent {
  calls: ScriptedCall[];
  /** Both can be replaced between runs. */
  story: Story;
  intercept?: Interception;
  /** What each call adds to its session's total. */
  costUsd: number;
}

async function perform(story: Story, call: ScriptedCall): Promise<unknown> {
  const { cwd, env, signal, onEvent } = call.request;
  const reply = replyTo(story, call);
  for (const { writes = {}, runs = [] } of [reply.first ?? {}, reply]) {
    for (const summary of Object.keys(writes)) onEvent?.({ kind: "tool", name: "Write", summary });
    writeTree(cwd, writes);
    for (const summary of runs) {
      onEvent?.({ kind: "tool", name: "Bash", summary });
      await runProcess(shellCommand(summary), { cwd, env, signal });
    }
  }
  return reply.answer;
}

/** An agent in this process, with no fence. A call that is intercepted with another outcome than `done` does no work. */
export function scriptedAgent(story: Story, intercept?: Interception): ScriptedAgent {
  const sessions = new Map<string | undefined, { cue: Cue; total: number }>();
  const agent: ScriptedAgent = {
    id: "scripted",
    executable: "scripted",
    calls: [],
    story,
    intercept,
    costUsd: 0.05,
    async call(request): Promise<AgentResult> {
      const earlier = request.session?.resume ? sessions.get(request.session.id) : undefined;
      const cue = earlier?.cue ?? cueOf(request.prompt);
      if (!cue) return { outcome: "session-missing", text: "There is no such session." };
      const repeat = agent.calls.filter(({ key, ticket }) => key === cue.key && ticket === cue.ticket).length;
      const call = { ...cue, request, repeat };
      agent.calls.push(call);
      const total = (earlier?.total ?? 0) + agent.costUsd;
      sessions.set(request.session?.id, { cue, total });
      const result = { outcome: "done" as const, text: "", sessionCostUsd: total, ...(await agent.intercept?.(call)) };
      if (result.outcome !== "done") return result;
      return { structured: await perform(agent.story, call), ...result };
    },
  };
  return agent;
}
