import { parse, resolve } from "node:path";
import { EXIT, report, terminalSafe } from "@pithead/cli-kit";
import { AGENT_IDS, type AgentId } from "@pithead/host-registry/agents";
import { EXECUTORS } from "@pithead/host-registry/executors";
import { checkRecords, nextStep, operatorHome, readInstallation, saveInstallation } from "@pithead/operator-loop";
import { shellQuote } from "@pithead/workspace-fs";
import { counted } from "@pithead/workspace-fs/internal/format";
import { AGENT_NAMES, agentOnPath, defaultAgentId, findAgent, requireAgent } from "../agent.js";
import { operatorCommand } from "../bundle.js";
import type { CommonOptions } from "../context.js";
import { describeNextStep, paragraphs } from "../text/words.js";

function recordPrograms(home: string, agentId: AgentId, agent: string | undefined): void {
  saveInstallation(home, { node: process.execPath, agent, agentId: agent && agentId, path: process.env.PATH });
}

/** `--agent` takes an id, or the path of a command. One with a name of its own is taken for Claude Code. */
function namedAgent(named: string): [AgentId, string | undefined] {
  const id = AGENT_IDS.find((known) => known === named);
  if (id) return [id, agentOnPath(id) ?? findAgent(id)];
  return [
    AGENT_IDS.find((known) => EXECUTORS[known].executable === parse(named).name) ?? "claude-code",
    resolve(named),
  ];
}

/** Without an agent it still records the rest, since the lab and `mcp` setups start from here too. */
export async function init(options: CommonOptions & { agent?: string }): Promise<void> {
  const home = operatorHome();
  const [agentId, agent] = namedAgent(options.agent ?? defaultAgentId());
  if (options.agent) await requireAgent(agentId, agent);
  recordPrograms(home, agentId, agent);
  const command = operatorCommand().map((word) => shellQuote(word));
  const homeSetting = process.env.OPERATOR_HOME ? [`OPERATOR_HOME=${shellQuote(home)}`] : [];
  const cron = ["*/20 * * * *", ...homeSetting, ...command, "run -p PROJECT --all -n 0"].join(" ");
  const found = agent
    ? `${EXECUTORS[agentId].name}: ${agent}`
    : `Agent: not found. Install ${AGENT_NAMES}, then run \`operator init\` again`;
  const facts = [`Records: ${home}`, `Node: ${process.execPath}`, found];
  report(options, { home, node: process.execPath, agent, agentId: agent && agentId, cron }, () =>
    paragraphs(terminalSafe(`${facts.join("\n")}\n\nFor cron:\n  ${cron}`), describeNextStep(nextStep(home))),
  );
}

/** Every record has had one version so far, so there is none to rewrite. */
export function upgrade(options: CommonOptions): void {
  const home = operatorHome();
  const check = checkRecords(home);
  const { projects, tickets, problems } = check;
  if (problems.length > 0) process.exitCode = EXIT.failed;
  else if (readInstallation(home)) recordPrograms(home, defaultAgentId(), findAgent());
  const read = `${counted(projects, "project")} and ${counted(tickets, "ticket")}`;
  report(options, { ...check, migrated: 0 }, () =>
    terminalSafe(problems.join("\n") || `Read ${read}. Every record is up to date.`),
  );
}
