import { requireExecutor } from "@pithead/agent-kit";
import { errorMessage, isPitheadError } from "@pithead/workspace-fs";
import type { Action } from "../records/next-action.js";
import { agentBlockedUntil } from "../store/limits.js";
import type { AgentRole, HiredAgent, Runner } from "./runner.js";
import { now } from "./work.js";

/** The actions that call an agent. */
export const ROLE_OF_ACTION: Partial<Record<Action, AgentRole>> = {
  plan: "operator",
  judge: "operator",
  execute: "executor",
  survey: "executor",
  review: "reviewer",
};

export const nameOf = ({ agent }: HiredAgent): string => agent.name ?? agent.id;

export const firstChoice = (runner: Runner, role: AgentRole): HiredAgent => runner.agents?.[role] ?? runner;

/** The role's own agent, then the fallbacks. Each comes as a runner, so that no step need know of the others. */
function candidates(runner: Runner, role: AgentRole): [Runner, ...Runner[]] {
  const first = firstChoice(runner, role);
  const asRunner = ({ agent, agentPath, fenceHook, checkAgent }: HiredAgent): Runner => ({
    ...runner,
    agent,
    agentPath,
    fenceHook,
    checkAgent,
  });
  // A role's model is one that its own agent knows.
  const settings = { ...runner.settings, models: { helper: runner.settings.models.helper } };
  const others = runner.agents?.fallback?.filter(({ agent }) => agent.id !== first.agent.id) ?? [];
  return [first === runner ? runner : asRunner(first), ...others.map((other) => ({ ...asRunner(other), settings }))];
}

/** Until when every agent that may take the role is at its usage limit. */
export function roleBlockedUntil(home: string, runner: Runner, role: AgentRole): number | undefined {
  const resets = candidates(runner, role).map(({ agent }) => agentBlockedUntil(home, agent.id, now(runner)) ?? 0);
  return Math.min(...resets) || undefined;
}

/** Makes no model call. Throws unless the agent works, and may be left alone with the files if it `writes`. */
export async function requireFit(hired: HiredAgent, writes: boolean): Promise<void> {
  const checked = await hired.checkAgent?.();
  if (writes) requireExecutor(hired.agent, checked?.sandbox);
}

export interface ChoiceOptions {
  writes?: boolean;
  /** The id of an agent that is in the middle of something, and goes on if it can. */
  keep?: string;
  onNote?: (text: string) => void;
}

/**
 * The first agent for the role that is not at its usage limit, or else the one that is free soonest. It throws if the
 * role's own agent cannot work. A fallback that cannot is passed over, so that the ticket still goes on at the reset.
 */
export async function chooseAgent(
  home: string,
  runner: Runner,
  role: AgentRole,
  { writes = false, keep, onNote }: ChoiceOptions = {},
): Promise<Runner> {
  const all = candidates(runner, role);
  const [first] = all;
  const resetOf = ({ agent }: Runner): number => agentBlockedUntil(home, agent.id, now(runner)) ?? 0;
  const kept = ({ agent }: Runner): number => Number(agent.id === keep);
  for (const candidate of all.toSorted((a, b) => resetOf(a) - resetOf(b) || kept(b) - kept(a))) {
    if (resetOf(candidate)) return candidate;
    try {
      await requireFit(candidate, writes);
    } catch (error) {
      if (candidate === first || !isPitheadError(error)) throw error;
      onNote?.(`${nameOf(candidate)} cannot take over: ${errorMessage(error)}`);
      continue;
    }
    if (resetOf(first)) onNote?.(`${nameOf(first)} is at its usage limit, so ${nameOf(candidate)} is the ${role}`);
    return candidate;
  }
  return first;
}
