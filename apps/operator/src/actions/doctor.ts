import { existsSync } from "node:fs";
import type { AgentProbe } from "@pithead/agent-kit";
import { EXIT, formatTable, paint, report } from "@pithead/cli-kit";
import { resolveConfig } from "@pithead/config-resolver";
import type { Finding } from "@pithead/host-kit";
import {
  checkRecords,
  checkRepository,
  listProjects,
  openProject,
  operatorHome,
  type ProjectSummary,
  readInstallation,
} from "@pithead/operator-loop";
import { errorMessage, homeDirectory, isPitheadError } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import { findAgent, requireAgent } from "../agent.js";
import { fenceHookPath } from "../bundle.js";
import { operatorTool } from "../config.js";
import { type CommonOptions, chosenProject, commandFor } from "../context.js";
import { counted } from "../text/words.js";

type Result = readonly [level: Finding["level"], message: string];

const COLOURS = { ok: "green", warning: "yellow", problem: "red" } as const;

const BILLING: Record<AgentProbe["billing"], Result> = {
  subscription: ["ok", "Your Claude plan. Costs are shown at API prices, and count against the budgets."],
  "api-key": ["ok", "An API key: each call is charged."],
  provider: ["ok", "Your cloud provider: each call is charged."],
  none: ["problem", "Claude Code is not logged in. Run: claude auth login"],
  unknown: ["warning", "Claude Code did not say. See: claude auth status"],
};

const finding = (topic: string, [level, message]: Result): Finding => ({ level, topic, message });

async function attempt(topic: string, check: () => Finding[] | Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (!isPitheadError(error)) throw error;
    return [finding(topic, ["problem", errorMessage(error)])];
  }
}

async function agentFindings(): Promise<Finding[]> {
  const { version, billing, sandbox } = await requireAgent();
  const remedy = process.platform === "linux" ? " It needs bubblewrap and socat." : "";
  const boxed: Result = sandbox.available
    ? ["ok", "On: an executor's commands also run in the OS sandbox."]
    : ["warning", `Off (${sandbox.reason}), so only the fence checks an executor's commands.${remedy}`];
  return [
    finding("agent", ["ok", `Claude Code ${version} at ${findAgent()}`]),
    finding("billing", BILLING[billing]),
    finding("sandbox", boxed),
  ];
}

function fenceFinding(): Finding {
  const path = fenceHookPath();
  const missing = `${path} is missing, so every tool call would be refused. Install the operator again.`;
  return finding("fence", existsSync(path) ? ["ok", path] : ["problem", missing]);
}

async function gitFindings(): Promise<Finding[]> {
  const { stdout } = await runProcess(["git", "--version"], { timeoutMs: 60_000 });
  const [version = "0"] = /\d+\.\d+\S*/.exec(stdout) ?? [];
  const newEnough = version.localeCompare("2.26", "en", { numeric: true }) >= 0;
  return [
    finding("git", newEnough ? ["ok", version] : ["problem", `${version} is too old. Install git 2.26 or newer.`]),
  ];
}

function cronFindings(home: string): Finding[] {
  const { node, agent } = readInstallation(home) ?? {};
  const found = [node, agent].every((path) => path && existsSync(path));
  const advice = "Cron may not find node or Claude Code. Run: operator init";
  return [finding("cron", found ? ["ok", "The paths that `init` recorded are there."] : ["warning", advice])];
}

function recordFindings(home: string): Finding[] {
  const { projects, tickets, problems } = checkRecords(home);
  if (problems.length > 0) return problems.map((problem) => finding("records", ["problem", problem]));
  return [finding("records", ["ok", `${counted(projects, "project")} and ${counted(tickets, "ticket")} in ${home}`])];
}

async function projectFindings(home: string, { name, settings }: ProjectSummary): Promise<Finding[]> {
  if (!settings) return [];
  await checkRepository(openProject({ home, project: name }));
  const remedy = commandFor(name, "operator lab config test 'COMMAND {files}'");
  const result: Result = settings.lab.test
    ? ["ok", `${settings.repo}, from ${settings.trunk}`]
    : ["warning", `It has no test command, so its results are unproven. Run: ${remedy}`];
  return [finding(`project ${name}`, result)];
}

function configFindings(projects: readonly ProjectSummary[]): Finding[] {
  const folders = [homeDirectory(), ...projects.flatMap(({ settings }) => settings?.repo ?? [])];
  const notices = new Set(folders.flatMap((cwd) => resolveConfig(operatorTool, { cwd }).notices));
  return [...notices].map((notice) => finding("config", ["warning", notice]));
}

export async function doctor(options: CommonOptions): Promise<void> {
  const home = operatorHome();
  const only = options.project && chosenProject(options).project;
  const projects = listProjects(home).filter(({ name }) => !only || name === only);
  const groups = await Promise.all([
    attempt("agent", agentFindings),
    [fenceFinding()],
    attempt("git", gitFindings),
    attempt("cron", () => cronFindings(home)),
    recordFindings(home),
    ...projects.map((project) => attempt(`project ${project.name}`, () => projectFindings(home, project))),
    configFindings(projects),
  ]);
  const findings = groups.flat();
  const ok = findings.every(({ level }) => level !== "problem");
  const rows = findings.map(({ level, topic, message }) => [paint(COLOURS[level], level), topic, message]);
  report(options, { ok, findings }, () => formatTable(rows));
  if (!ok) process.exitCode = EXIT.failed;
}
