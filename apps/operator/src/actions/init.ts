import { resolve } from "node:path";
import { EXIT, report, terminalSafe } from "@pithead/cli-kit";
import { checkRecords, nextStep, operatorHome, readInstallation, saveInstallation } from "@pithead/operator-loop";
import { shellQuote } from "@pithead/workspace-fs";
import { agentOnPath, findAgent, requireAgent } from "../agent.js";
import { operatorCommand } from "../bundle.js";
import type { CommonOptions } from "../context.js";
import { counted, describeNextStep, paragraphs } from "../text/words.js";

function recordPrograms(home: string, agent: string | undefined): void {
  saveInstallation(home, { node: process.execPath, agent, path: process.env.PATH });
}

/** Without an agent it still records the rest, since the lab and `mcp` setups start from here too. */
export async function init(options: CommonOptions & { agent?: string }): Promise<void> {
  const home = operatorHome();
  const agent = options.agent ? resolve(options.agent) : (agentOnPath() ?? findAgent());
  if (options.agent) await requireAgent(agent);
  recordPrograms(home, agent);
  const command = operatorCommand().map((word) => shellQuote(word));
  const homeSetting = process.env.OPERATOR_HOME ? [`OPERATOR_HOME=${shellQuote(home)}`] : [];
  const cron = ["*/20 * * * *", ...homeSetting, ...command, "run -p PROJECT --all -n 0"].join(" ");
  const missing = "not found. Install it, then run `operator init` again";
  const facts = [`Records: ${home}`, `Node: ${process.execPath}`, `Claude Code: ${agent ?? missing}`];
  report(options, { home, node: process.execPath, agent, cron }, () =>
    paragraphs(terminalSafe(`${facts.join("\n")}\n\nFor cron:\n  ${cron}`), describeNextStep(nextStep(home))),
  );
}

/** Every record has had one version so far, so there is none to rewrite. */
export function upgrade(options: CommonOptions): void {
  const home = operatorHome();
  const check = checkRecords(home);
  const { projects, tickets, problems } = check;
  if (problems.length > 0) process.exitCode = EXIT.failed;
  else if (readInstallation(home)) recordPrograms(home, findAgent());
  const read = `${counted(projects, "project")} and ${counted(tickets, "ticket")}`;
  report(options, { ...check, migrated: 0 }, () =>
    terminalSafe(problems.join("\n") || `Read ${read}. Every record is up to date.`),
  );
}
