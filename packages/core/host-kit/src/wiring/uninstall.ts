import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { realPath, relativeInside } from "@pithead/workspace-fs";
import type { Host, Machine, Place, SettingsFile, Tool } from "../host.js";
import { hasEntries, removeEntries } from "../settings/merge.js";
import { bundleFolder, bundleMarker, namedHosts, wiringContext } from "./context.js";
import { Draft, listFiles } from "./draft.js";
import { type Installed, type Ledger, ledgerPath, readLedger } from "./ledger.js";
import { editSettings, type HostStep, isSettingsFile, type Plan, planStep, SKILL_FOLDER, withFile } from "./plan.js";

export interface UninstallOptions extends Machine {
  /** Host ids. Default: every host that is wired. */
  names?: readonly string[];
  /** Leave the user's own wiring in place. By default it goes, and so does what we put in the current project. */
  projectOnly?: boolean;
}

/** Whether the host's files at this place hold anything of the tool's. Throws on a file that cannot be read. */
export function isWired(tool: Tool, host: Host, place: Place): boolean {
  const marker = bundleMarker(tool.name);
  return host.wiring(wiringContext(tool, host, place)).files.some((file) =>
    withFile(file.path, place, () => {
      if (!isSettingsFile(file)) return new Draft().readText(file.path)?.includes(marker);
      return !file.sharedBy && hasEntries(new Draft().readText(file.path), file.entries, file.marker ?? marker);
    }),
  );
}

function draftSkillRemoval({ skill }: Installed, draft: Draft, ledger: Ledger): void {
  if (!skill || ledger.installed.some((other) => other.skill?.folder === skill.folder)) return;
  for (const name of skill.files) draft.write(join(skill.folder, name), undefined);
}

/** Drafts one host's removal, and takes it out of the ledger. */
function draftRemoval(tool: Tool, host: Host, place: Place, draft: Draft, ledger: Ledger): void {
  const isHere = (entry: Installed): boolean => entry.host === host.id && entry.project === place.project;
  const own = ledger.installed.find((entry) => isHere(entry) && entry.tool === tool.name);
  ledger.installed = ledger.installed.filter((entry) => entry !== own);
  const isNeeded = ({ sharedBy }: SettingsFile): boolean =>
    ledger.installed.some(
      (entry) => entry.host === host.id && (sharedBy === "any" || (sharedBy === "tool" && entry.tool === tool.name)),
    );
  const marker = bundleMarker(tool.name);
  for (const file of host.wiring(wiringContext(tool, host, place)).files) {
    withFile(file.path, place, () => {
      if (!isSettingsFile(file)) {
        if (draft.readText(file.path)?.includes(marker)) draft.write(file.path, undefined);
      } else if (!isNeeded(file)) {
        editSettings(file.path, draft, ledger, (now) => {
          const inUse = ledger.installed.some(
            (other) => other.tool !== tool.name && now.text?.includes(bundleMarker(other.tool)),
          );
          return removeEntries(now, file.entries, file.marker ?? marker, inUse);
        });
      }
    });
  }
  if (own) draftSkillRemoval(own, draft, ledger);
}

function planHost(tool: Tool, host: Host, options: UninstallOptions, ledger: Ledger): HostStep[] {
  const isRecorded = (project: string | undefined): boolean =>
    ledger.installed.some((entry) => entry.tool === tool.name && entry.host === host.id && entry.project === project);
  const looksWired = (project: string | undefined): boolean => {
    try {
      return isWired(tool, host, { ...options, project });
    } catch {
      // A broken file is our concern only if we wrote to it, or were asked about its host.
      return Boolean(options.names?.length);
    }
  };
  const { currentProject: project, projectOnly } = options;
  const places = [
    // Wiring that came with a clone is the team's: it goes only when asked for.
    ...(project !== undefined && (isRecorded(project) || (projectOnly && looksWired(project))) ? [project] : []),
    ...(!projectOnly && (isRecorded(undefined) || looksWired(undefined)) ? [undefined] : []),
  ];
  if (places.length === 0) return [];
  return [
    planStep({ host, project: places.includes(undefined) ? undefined : project }, ledger, (copy) => {
      const draft = new Draft();
      for (const place of places) draftRemoval(tool, host, { ...options, project: place }, draft, copy);
      return { changes: draft.changes(), todo: [] };
    }),
  ];
}

function planSkillFolders(tool: Tool, ledger: Ledger): HostStep[] {
  const isOurs = (entry: Installed): boolean => entry.tool === tool.name && entry.host === SKILL_FOLDER.id;
  const entries = ledger.installed.filter(isOurs);
  if (entries.length === 0) return [];
  return [
    planStep({ host: SKILL_FOLDER }, ledger, (copy) => {
      const draft = new Draft();
      copy.installed = copy.installed.filter((entry) => !isOurs(entry));
      for (const entry of entries) draftSkillRemoval(entry, draft, copy);
      return { changes: draft.changes(), todo: [] };
    }),
  ];
}

/** What uninstalling would change. The installed copy goes with the tool's last wiring; journals and config stay. */
export function planUninstall(tool: Tool, hosts: readonly Host[], options: UninstallOptions): Plan {
  const { names = [], env } = options;
  const ledger = readLedger(env);
  const chosen = names.length > 0 ? namedHosts(hosts, names) : hosts;
  ledger.installed = ledger.installed.filter(({ project }) => project === undefined || existsSync(project));
  const steps = chosen.flatMap((host) => planHost(tool, host, options, ledger));
  if (names.length === 0 && !options.projectOnly) steps.push(...planSkillFolders(tool, ledger));

  const bundle = bundleFolder(tool.name, env);
  const remaining = ledger.installed.filter((entry) => entry.tool === tool.name);
  const draft = new Draft();
  const prune = [...ledger.folders];
  if (remaining.length === 0 && !steps.some(({ problem }) => problem)) {
    for (const name of listFiles(bundle)) draft.write(join(bundle, name), undefined);
    const inBundle = (folder: string): boolean => relativeInside(realPath(bundle), folder) !== undefined;
    prune.push(...draft.changes().map(({ path }) => dirname(path)));
    ledger.folders = ledger.folders.filter((folder) => !inBundle(folder));
  }
  draft.write(ledgerPath(env), ledger.installed.length > 0 ? `${JSON.stringify(ledger, null, 2)}\n` : undefined, 0o600);
  const elsewhere = new Set(
    remaining.flatMap(({ project }) => (project && project !== options.currentProject ? [project] : [])),
  );
  const notes = [...elsewhere].map((project) => `Still installed in ${project}. Run ${tool.name} uninstall there.`);
  return { bundle, before: [], steps, after: draft.changes(), prune, notes };
}
