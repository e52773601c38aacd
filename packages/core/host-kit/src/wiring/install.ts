import { existsSync } from "node:fs";
import { join } from "node:path";
import { PitheadError } from "@pithead/workspace-fs";
import type { Finding, Host, Place, Tool } from "../host.js";
import { addEntries } from "../settings/merge.js";
import { libertiesOf } from "../settings/read.js";
import { bundleFolder, bundleMarker, hookFile, isOnMachine, namedHosts, wiringContext } from "./context.js";
import { type Change, Draft, listFiles, missingFolders } from "./draft.js";
import { type Installed, type Ledger, ledgerPath, readLedger } from "./ledger.js";
import { editSettings, type HostStep, isSettingsFile, type Plan, planStep, SKILL_FOLDER, withFile } from "./plan.js";

export interface InstallOptions extends Place {
  /** Host ids. Default: the hosts found on this machine, unless `skillDir` is given. */
  names?: readonly string[];
  /** A folder of skills for an agent that has no adapter. */
  skillDir?: string;
}

/** Drafts one host's hooks. Returns what would still keep the host from running them. */
export function draftHooks(tool: Tool, host: Host, place: Place, draft: Draft, ledger: Ledger): Finding[] {
  const context = wiringContext(tool, host, place);
  if (context.events.length === 0) return [];
  const marker = bundleMarker(tool.name);
  const unreadable = new Map<string, string>();
  for (const file of host.wiring(context).files) {
    withFile(file.path, place, () => {
      if (!isSettingsFile(file)) {
        if (draft.readText(file.path)?.includes(marker) === false) throw new Error("it is not ours");
        draft.write(file.path, file.text, file.executable ? 0o755 : undefined);
      } else if (file.entries.some(({ kind }) => kind !== "leftover")) {
        editSettings(file.path, draft, ledger, (now) => addEntries(now, file.entries, file.marker ?? marker));
        const rejected = libertiesOf(draft.readText(file.path) ?? "").filter((found) => file.rejects?.includes(found));
        if (rejected.length > 0) unreadable.set(file.path, rejected.join(" and "));
      }
    });
  }
  return [...unreadable].map(([path, rejected]) => ({
    level: "problem",
    topic: "wiring",
    message: `${host.name} cannot read ${path} while it holds ${rejected}. Save it as plain JSON.`,
  }));
}

export function draftSkill(
  tool: Tool,
  skills: string | undefined,
  place: Place,
  draft: Draft,
  ledger: Ledger,
): Installed["skill"] {
  const source = tool.skill;
  if (source === undefined || skills === undefined) return undefined;
  const folder = join(skills, tool.name);
  const previous = ledger.installed.find(({ skill }) => skill?.folder === folder)?.skill;
  return withFile(folder, place, () => {
    const manifest = draft.readText(join(folder, "SKILL.md"));
    const foreign = !previous && manifest !== undefined;
    if (foreign && manifest !== draft.readText(join(tool.dist, source, "SKILL.md"))) {
      throw new Error("it holds a skill that we did not install");
    }
    return { folder, files: draft.copyFolder(join(tool.dist, source), folder, previous?.files ?? []) };
  });
}

function record(ledger: Ledger, entry: Installed): void {
  const replaces = ({ tool, host, project, skill }: Installed): boolean =>
    tool === entry.tool &&
    host === entry.host &&
    project === entry.project &&
    (host !== SKILL_FOLDER.id || skill?.folder === entry.skill?.folder);
  const index = ledger.installed.findIndex(replaces);
  ledger.installed[index < 0 ? ledger.installed.length : index] = entry;
}

function planHost(tool: Tool, host: Host, place: Place, ledger: Ledger): HostStep {
  return planStep({ host, project: place.project }, ledger, (copy) => {
    const context = wiringContext(tool, host, place);
    const hooked = context.events.length > 0;
    if (hooked && !existsSync(join(tool.dist, hookFile(host.id)))) {
      throw new Error(`${join(tool.dist, hookFile(host.id))} is missing. Build or install ${tool.name} again.`);
    }
    const draft = new Draft();
    const findings = draftHooks(tool, host, place, draft, copy);
    const skill = draftSkill(tool, host.skillsFolder?.(place), place, draft, copy);
    record(copy, { tool: tool.name, host: host.id, project: place.project, skill });
    if (hooked) findings.push(...(host.checkTrust?.(context) ?? []));
    const todo = findings.filter(({ level }) => level !== "ok").map(({ message }) => message);
    return { changes: draft.changes(), todo };
  });
}

function planSkillFolder(tool: Tool, skills: string, place: Place, ledger: Ledger): HostStep {
  return planStep({ host: SKILL_FOLDER }, ledger, (copy) => {
    const draft = new Draft();
    const skill = draftSkill(tool, skills, { ...place, project: undefined }, draft, copy);
    record(copy, { tool: tool.name, host: SKILL_FOLDER.id, skill });
    return { changes: draft.changes(), todo: [] };
  });
}

/** What would bring the installed copy up to date. */
export function bundleChanges(tool: Tool, { env }: Place): Change[] {
  const bundle = bundleFolder(tool.name, env);
  const draft = new Draft();
  draft.copyFolder(tool.dist, bundle, listFiles(bundle));
  const manifest = { name: tool.name, version: tool.version, private: true, type: "module" };
  draft.write(join(bundle, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  return draft.changes();
}

function chooseHosts(tool: Tool, hosts: readonly Host[], options: InstallOptions): Host[] {
  if (options.names?.length || options.skillDir !== undefined) return namedHosts(hosts, options.names ?? []);
  const found = hosts.filter((host) => isOnMachine(host, options));
  if (found.length > 0) return found;
  const known = hosts.map(({ id }) => id).join(", ");
  const message = `No coding agent was found on this machine. Name one: ${tool.name} install <host>, from ${known}.`;
  throw new PitheadError("NO_HOST_FOUND", message, { exitCode: 1 });
}

/** What installing would change. A host whose settings cannot be edited is left out, with the reason. */
export function planInstall(tool: Tool, hosts: readonly Host[], options: InstallOptions): Plan {
  const ledger = readLedger(options.env);
  const steps = chooseHosts(tool, hosts, options).map((host) => planHost(tool, host, options, ledger));
  if (options.skillDir !== undefined) steps.push(planSkillFolder(tool, options.skillDir, options, ledger));
  const plan: Plan = {
    bundle: bundleFolder(tool.name, options.env),
    before: [],
    steps,
    after: [],
    prune: [],
    notes: [],
  };
  if (steps.every(({ problem }) => problem)) return plan;

  const copy = bundleChanges(tool, options);
  const written = [...copy, ...steps.flatMap(({ changes }) => changes)];
  ledger.folders = [...new Set([...ledger.folders, ...written.flatMap(({ path }) => missingFolders(path))])];
  const draft = new Draft();
  draft.write(ledgerPath(options.env), `${JSON.stringify(ledger, null, 2)}\n`, 0o600);
  // The ledger goes first: whatever is written before a crash can still be undone.
  return { ...plan, before: [...draft.changes(), ...copy] };
}
