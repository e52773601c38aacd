import { basename, dirname, join, resolve } from "node:path";
import {
  applyPlan,
  diagnose,
  findExecutables,
  type Machine,
  type Plan,
  planInstall,
  planUninstall,
  thisMachine,
} from "@pithead/host-kit";
import { PitheadError, shellQuote } from "@pithead/workspace-fs";
import { EXIT } from "./failure.js";
import { report } from "./output.js";
import type { Setup, SetupOptions } from "./setup.js";
import { describeDiagnosis, describeSetup, type HostResult, type SetupResult } from "./setup-text.js";

function requireProject({ currentProject }: Machine): string {
  if (currentProject !== undefined) return currentProject;
  throw new PitheadError("NO_PROJECT", "This folder is not a project. Change to one, or leave out --project.");
}

function carryOut(plan: Plan, done: "installed" | "removed", options: SetupOptions): SetupResult {
  const steps = options.dryRun ? plan.steps : applyPlan(plan);
  const upgraded = plan.before.some(({ path }) => path.startsWith(plan.bundle));
  const hosts = steps.map(({ host, project, changes, todo, problem }): HostResult => {
    const changed = changes.length > 0 || upgraded ? done : "unchanged";
    const files = changes.map(({ path, content, before }) => {
      const written = before ? "edit" : "create";
      return { path, change: content ? written : "delete" } as const;
    });
    return { ...host, project, status: problem ? "failed" : changed, files, todo, problem };
  });
  if (hosts.some(({ problem }) => problem)) process.exitCode = EXIT.failed;
  return { dryRun: Boolean(options.dryRun), bundle: plan.bundle, hosts, notes: plan.notes };
}

/** How the user can run the tool again. What npm puts on PATH for a script or for `npx` is gone afterwards. */
function commandLine({ name, dist }: Setup["tool"], machine: Machine): string {
  const isOnPath = findExecutables(name, machine).some((path) => basename(dirname(path)) !== ".bin");
  return isOnPath ? name : `node ${shellQuote(join(dist, "main.js"))}`;
}

export function install({ tool, hosts }: Setup, names: string[], options: SetupOptions): void {
  const machine = thisMachine();
  const project = options.project ? requireProject(machine) : undefined;
  // A shell leaves the tilde of `--skill-dir=~/x` alone.
  const typed = options.skillDir?.replace(/^~(?=$|[\\/])/, () => join(machine.home));
  const skillDir = typed === undefined ? undefined : resolve(typed);
  const result = carryOut(planInstall(tool, hosts, { ...machine, project, names, skillDir }), "installed", options);
  const took = !result.dryRun && result.hosts.some(({ status }) => status === "installed");
  const next = took ? [`It takes effect in new sessions. To check, run: ${commandLine(tool, machine)} doctor`] : [];
  report(options, result, () => describeSetup(result, next));
}

export function uninstall({ tool, hosts }: Setup, names: string[], options: SetupOptions): void {
  const machine = thisMachine();
  if (options.project) requireProject(machine);
  const plan = planUninstall(tool, hosts, { ...machine, names, projectOnly: options.project });
  const result = carryOut(plan, "removed", options);
  report(options, result, () => describeSetup(result, result.hosts.length > 0 ? [] : ["Nothing was wired."]));
}

export async function doctor(setup: Setup, names: string[], options: SetupOptions): Promise<void> {
  const machine = thisMachine();
  const findings = await setup.findings?.(machine);
  const diagnosis = await diagnose(setup.tool, setup.hosts, { ...machine, names, findings });
  report(options, diagnosis, () => describeDiagnosis(diagnosis, setup.working ?? "active"));
  if (!diagnosis.ok) process.exitCode = EXIT.failed;
}
