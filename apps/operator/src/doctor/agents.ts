import { existsSync } from "node:fs";
import { type AgentProbe, type CliAgent, capabilitiesOf, nameList, requireExecutor } from "@pithead/agent-kit";
import type { Finding } from "@pithead/host-kit";
import type { AgentId } from "@pithead/host-registry/agents";
import { EXECUTORS } from "@pithead/host-registry/executors";
import { findAgent, requireAgent } from "../agent.js";
import { fenceHookPath } from "../bundle.js";
import { readOperatorConfig } from "../config.js";
import { chosenAgents } from "../roles.js";
import { cronEnv, cronLogin } from "./cron.js";
import { attempt, finding, type Result } from "./findings.js";

/** Each agent that may be called, with what it is to the operator. */
export function agentsInUse(): Map<AgentId, string[]> {
  const { fallback, ...roles } = chosenAgents(readOperatorConfig());
  const jobs = [...Object.entries(roles), ...fallback.map((id) => ["fallback", id] as const)];
  return new Map(jobs.map(([, id]) => [id, jobs.flatMap(([job, holder]) => (holder === id ? job : []))]));
}

function billing(agent: CliAgent, probe: AgentProbe): Result {
  const { name, executable, commands } = agent;
  const estimate = capabilitiesOf(agent).reportsCost ? "" : " Costs are estimated from tokens.";
  const results: Record<AgentProbe["billing"], Result> = {
    subscription: [
      "ok",
      `Your plan for ${name}. Costs are shown at API prices, and count against the budgets.${estimate}`,
    ],
    "api-key": ["ok", `An API key: each call of ${name} is charged.${estimate}`],
    provider: ["ok", `Your own provider: each call of ${name} is charged.${estimate}`],
    none: ["problem", `${name} is not logged in. Run: ${commands?.login}`],
    unknown: ["warning", `${name} did not say. To see whether it is logged in, start \`${executable}\`.${estimate}`],
  };
  return results[probe.billing];
}

function fence(agent: CliAgent): Result {
  if (!capabilitiesOf(agent).preToolHook) {
    const instead = "Its commands can read any file of yours, and an edit that its step forbids is undone afterwards";
    return ["warning", `None on ${agent.name}. ${instead}, by the check of the tree.`];
  }
  const path = fenceHookPath(agent.id);
  const missing = `${path} is missing, so every tool call would be refused. Install the operator again.`;
  return existsSync(path) ? ["ok", path] : ["problem", missing];
}

function sandbox(agent: CliAgent, { sandbox: found }: AgentProbe): Result {
  const { sandbox: hasOne, preToolHook } = capabilitiesOf(agent);
  if (found.available) return ["ok", `On: the commands of ${agent.name} run in the OS sandbox.`];
  const left = preToolHook ? ", so only the fence and the check of the tree hold its commands" : "";
  if (!hasOne) return ["warning", `None on ${agent.name}${left}.`];
  const remedy = process.platform === "linux" && preToolHook ? " It needs bubblewrap and socat." : "";
  return ["warning", `Off on ${agent.name} (${found.reason})${left}.${remedy}`];
}

/** `project` is a checkout whose own provider counts. A fallback that cannot work stops no run, so it only warns. */
export function agentFindings(id: AgentId, jobs: readonly string[], project?: string): Promise<Finding[]> {
  const agent = EXECUTORS[id];
  const level = jobs.some((job) => job !== "fallback") ? "problem" : "warning";
  async function check(): Promise<Finding[]> {
    const path = findAgent(id);
    const probe = await requireAgent(id, path, { project });
    const findings = [
      finding("agent", ["ok", `${agent.name} ${probe.version} at ${path}, as ${nameList(jobs)}`]),
      finding("billing", billing(agent, probe)),
    ];
    if (jobs.includes("executor") || jobs.includes("fallback")) {
      findings.push(finding("sandbox", sandbox(agent, probe)), finding("fence", fence(agent)));
      const mayWrite = (): Finding[] => {
        requireExecutor(agent, probe.sandbox.available);
        return [];
      };
      findings.push(...(await attempt("executor", mayWrite, jobs.includes("executor") ? "problem" : "warning")));
    }
    if (probe.billing === "none" || process.platform === "win32") return findings;
    const underCron = async (): Promise<Finding[]> => {
      const inCron = await requireAgent(id, path, { env: await cronEnv(), project });
      return [finding("cron login", cronLogin(agent, probe, inCron))];
    };
    return [...findings, ...(await attempt("cron login", underCron, "warning"))];
  }
  return attempt("agent", check, level);
}
