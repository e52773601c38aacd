import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { print, report, terminalSafe } from "@pithead/cli-kit";
import type { AgentId } from "@pithead/host-registry/agents";
import { EXECUTORS } from "@pithead/host-registry/executors";
import { proofWorkflow, ticketWorkflow } from "@pithead/operator-forge";
import { PitheadError, readText, writeFileAtomic } from "@pithead/workspace-fs";
import manifest from "../../package.json" with { type: "json" };
import { readOperatorConfig } from "../config.js";
import { type CommonOptions, chosenProject } from "../context.js";
import { chosenAgents } from "../roles.js";

const KEY_VARIABLES: Record<AgentId, string> = {
  "claude-code": "ANTHROPIC_API_KEY",
  codex: "CODEX_API_KEY",
  "gemini-cli": "GEMINI_API_KEY",
  "copilot-cli": "COPILOT_GITHUB_TOKEN",
};

const INSTALL_SANDBOX = [
  'as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }',
  "as_root apt-get update -qq",
  "as_root apt-get install -y -qq bubblewrap socat",
  "# Ubuntu forbids the namespaces that the sandbox is made of.",
  "as_root sysctl -qw kernel.apparmor_restrict_unprivileged_userns=0 || true",
];

interface WorkflowFlags extends CommonOptions {
  maxTickets: number;
  maxCost: number;
  claimMinutes: number;
  agent?: AgentId;
  install?: string;
  proof?: boolean;
  print?: boolean;
  force?: boolean;
}

export async function workflow(flags: WorkflowFlags): Promise<void> {
  const project = chosenProject(flags);
  const { repo, lab } = project.settings;
  const id = chosenAgents(readOperatorConfig(repo), flags.agent).executor;
  const install = flags.install
    ? { operator: [flags.install], agent: [] }
    : {
        operator: [`npm install --global ${manifest.name}@${manifest.version}`],
        agent: [EXECUTORS[id].commands?.install ?? "", ...INSTALL_SANDBOX],
      };
  const options = { ...flags, install, maxCostUsd: flags.maxCost, agent: { id, secret: KEY_VARIABLES[id] } };
  const file = await (flags.proof ? proofWorkflow : ticketWorkflow)(project, options);
  if (flags.print) return flags.json ? report(flags, file, () => "") : print(file.text.trimEnd());

  const path = join(repo, file.path);
  const old = readText(path, 1024 * 1024);
  if (!flags.force && (old.ok ? old.content.replaceAll("\r\n", "\n") !== file.text : old.problem !== "missing"))
    throw new PitheadError(
      "FILE_EXISTS",
      `${path} exists, and differs. Compare it with --print, or replace it with --force.`,
    );
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic(path, file.text);
  const lines = [
    `Wrote ${file.path}. Commit and push it.`,
    file.secrets.length > 0 && `It needs these secrets of the repository: ${file.secrets.join(", ")}`,
    !flags.proof &&
      "It pushes each ticket's records to refs/operator/tickets/, which all who can read the repository can read.",
    !lab.setup &&
      "A runner starts with no dependencies. If the tests need any, set `operator lab config setup` and write it again.",
  ];
  report(flags, file, () => terminalSafe(lines.filter(Boolean).join("\n")));
}
