import { EXIT, formatTable, paint, report } from "@pithead/cli-kit";
import { resolveConfig } from "@pithead/config-resolver";
import type { Finding } from "@pithead/host-kit";
import type { AgentId } from "@pithead/host-registry/agents";
import {
  checkRecords,
  checkRepository,
  listProjects,
  openProject,
  operatorHome,
  type ProjectSummary,
} from "@pithead/operator-loop";
import { homeDirectory } from "@pithead/workspace-fs";
import { counted } from "@pithead/workspace-fs/internal/format";
import { runProcess } from "@pithead/workspace-fs/process";
import { requireAccount } from "../agent.js";
import { operatorTool } from "../config.js";
import { type CommonOptions, chosenProject, commandFor } from "../context.js";
import { agentFindings, agentsInUse } from "../doctor/agents.js";
import { cronPathsFinding } from "../doctor/cron.js";
import { attempt, finding, type Result } from "../doctor/findings.js";

const COLOURS = { ok: "green", warning: "yellow", problem: "red" } as const;

async function gitFindings(): Promise<Finding[]> {
  // On Windows a missing program is started through cmd.exe, which runs and prints no version.
  const result = await runProcess(["git", "--version"], { timeoutMs: 60_000 }).catch(() => undefined);
  const [version] = /(?<=^git version )\d+\.\d+\S*/m.exec(result?.stdout ?? "") ?? [];
  if (!version)
    return [finding("git", ["problem", "Git was not found on PATH, or does not start. Install git 2.26 or newer."])];
  const newEnough = version.localeCompare("2.26", "en", { numeric: true }) >= 0;
  return [
    finding("git", newEnough ? ["ok", version] : ["problem", `${version} is too old. Install git 2.26 or newer.`]),
  ];
}

function recordFindings(home: string): Finding[] {
  const { projects, tickets, problems } = checkRecords(home);
  if (problems.length > 0) return problems.map((problem) => finding("records", ["problem", problem]));
  return [finding("records", ["ok", `${counted(projects, "project")} and ${counted(tickets, "ticket")} in ${home}`])];
}

async function projectFindings(home: string, { name, settings }: ProjectSummary): Promise<Finding[]> {
  if (!settings) return [];
  await checkRepository(openProject({ home, project: name }));
  for (const id of agentsInUse().keys()) requireAccount(id, settings.repo);
  const remedy = commandFor(name, "operator lab config test 'COMMAND {files}'");
  const result: Result = settings.lab.test
    ? ["ok", `${settings.repo}, from ${settings.trunk}`]
    : ["warning", `It has no test command, so its results are unproven. Run: ${remedy}`];
  return [finding(`project ${name}`, result)];
}

/** With one project in view, the login to check is the one that it would use, if that is trusted. */
function accountOf(id: AgentId, [only, ...others]: readonly ProjectSummary[]): string | undefined {
  const repo = others.length === 0 ? only?.settings?.repo : undefined;
  try {
    if (repo) requireAccount(id, repo);
    return repo;
  } catch {
    // The project's own row says so.
    return undefined;
  }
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
    ...[...agentsInUse()].map(([id, jobs]) => agentFindings(id, jobs, accountOf(id, projects))),
    attempt("git", gitFindings),
    attempt("cron", () => [cronPathsFinding(home)]),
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
