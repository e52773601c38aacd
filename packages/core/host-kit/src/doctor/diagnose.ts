import { existsSync } from "node:fs";
import { join } from "node:path";
import { type HookActivity, readHookActivity } from "../hook/activity.js";
import { textAt } from "../hook/payload.js";
import type { Finding, Host, Machine, Place, Tool } from "../host.js";
import { readSettings } from "../settings/read.js";
import { bundleFolder, hostExecutable, isOnMachine, namedHosts } from "../wiring/context.js";
import { bundleChanges } from "../wiring/install.js";
import { type Ledger, readLedger } from "../wiring/ledger.js";
import { SKILL_FOLDER } from "../wiring/plan.js";
import { activityFindings, recentProblems } from "./activity-findings.js";
import { nodeFinding, readVersion, versionFinding } from "./machine-checks.js";
import { wiringFindings } from "./wiring-findings.js";

export interface HostDiagnosis {
  id: string;
  name: string;
  tier: Host["tier"];
  /** `off`: installed, but it will not run. `not-installed`: the host is here, the tool is not. */
  state: "on" | "off" | "not-installed";
  version?: string;
  lastFired?: HookActivity["lastFired"];
  /** Of the last seven days. */
  errors: number;
  skipped: number;
  findings: Finding[];
}

export interface Diagnosis {
  /** The tool runs somewhere, and wherever it was installed. */
  ok: boolean;
  hosts: HostDiagnosis[];
  /** What concerns every host. */
  findings: Finding[];
}

export interface DiagnoseOptions extends Machine {
  /** Host ids, each of which must be on. Default: the hosts that are found or wired. */
  names?: readonly string[];
  /** The tool's own findings, such as config notices. */
  findings?: readonly Finding[];
}

const hasProblem = (findings: readonly Finding[]): boolean => findings.some(({ level }) => level === "problem");

async function diagnoseHost(
  tool: Tool,
  host: Host,
  options: DiagnoseOptions,
  ledger: Ledger,
  activity: HookActivity | undefined,
): Promise<HostDiagnosis[]> {
  const places = [...new Set([undefined, options.currentProject])]
    .map((project) => wiringFindings(tool, host, { ...options, project }, ledger))
    .filter((findings) => findings !== undefined);
  if (places.length === 0 && !options.names?.length && !isOnMachine(host, options)) return [];

  const executable = hostExecutable(host, options);
  const version = executable && (await readVersion(executable, options));
  const findings = [versionFinding(host, executable, version)];
  // One working place is enough, so the other's faults switch nothing off.
  const works = places.some((place) => !hasProblem(place));
  for (const finding of places.flat()) {
    findings.push(works && finding.level === "problem" ? { ...finding, level: "warning" } : finding);
  }
  const now = Date.now();
  let state: HostDiagnosis["state"] = hasProblem(findings) ? "off" : "on";
  if (places.length === 0) {
    state = "not-installed";
    findings.push({ level: "warning", topic: "wiring", message: `none. Run: ${tool.name} install ${host.id}` });
  }
  if (activity || (places.length > 0 && tool.hooks[host.id])) findings.push(...activityFindings(activity, now));
  const { id, name, tier } = host;
  const errors = recentProblems(activity, "error", now).length;
  const skipped = recentProblems(activity, "skipped", now).length;
  return [{ id, name, tier, state, version, lastFired: activity?.lastFired, errors, skipped, findings }];
}

function bundleFindings(tool: Tool, place: Place): Finding[] {
  const bundle = bundleFolder(tool.name, place.env);
  if (!existsSync(bundle)) return [];
  const topic = "installed copy";
  const version = textAt(readSettings(join(bundle, "package.json")), "version") ?? "a damaged copy";
  if (bundleChanges(tool, place).length === 0) return [{ level: "ok", topic, message: `${version} in ${bundle}` }];
  const message = `${version} in ${bundle} differs from this command (${tool.version}). Run: ${tool.name} install`;
  return [{ level: "warning", topic, message }];
}

function skillFolderFindings(tool: Tool, { installed }: Ledger): Finding[] {
  return installed.flatMap(({ tool: name, host, skill }): Finding[] => {
    if (name !== tool.name || host !== SKILL_FOLDER.id || !skill) return [];
    const whole = skill.files.every((file) => existsSync(join(skill.folder, file)));
    const message = whole ? skill.folder : `${skill.folder} lacks files. Install it again with --skill-dir.`;
    return [{ level: whole ? "ok" : "problem", topic: "skill", message }];
  });
}

/** Whether the tool will really run on each host. It writes nothing, and starts only `<command> --version`. */
export async function diagnose(tool: Tool, hosts: readonly Host[], options: DiagnoseOptions): Promise<Diagnosis> {
  const named = namedHosts(hosts, options.names ?? []);
  const ledger = readLedger(options.env);
  const activity = readHookActivity(tool.name, options.env);
  const [node, ...perHost] = await Promise.all([
    nodeFinding(options),
    ...(named.length > 0 ? named : hosts).map((host) => diagnoseHost(tool, host, options, ledger, activity[host.id])),
  ]);
  const skills = skillFolderFindings(tool, ledger);
  const findings = [node, ...bundleFindings(tool, options), ...skills, ...(options.findings ?? [])];
  const diagnosed = perHost
    .flat()
    .map((host): HostDiagnosis => (host.state === "on" && hasProblem(findings) ? { ...host, state: "off" } : host));
  if (diagnosed.every(({ state }) => state === "not-installed") && skills.length === 0) {
    findings.push({ level: "problem", topic: "wiring", message: `No agent is wired. Run: ${tool.name} install` });
  }
  const fails = ({ state }: HostDiagnosis): boolean => state === "off" || (named.length > 0 && state !== "on");
  return { ok: !hasProblem(findings) && !diagnosed.some(fails), hosts: diagnosed, findings };
}
