import { containedPath, errorMessage, realPath, relativeInside } from "@pithead/workspace-fs";
import type { Host, OwnFile, Place, SettingsFile } from "../host.js";
import type { Settings } from "../settings/merge.js";
import type { Change, Draft } from "./draft.js";
import type { Ledger } from "./ledger.js";

/** The stand-in for a host when a skill goes to a folder that the user names. */
export const SKILL_FOLDER = { id: "skill-dir", name: "Skill folder" };

export interface HostStep {
  host: Pick<Host, "id" | "name">;
  project?: string;
  changes: Change[];
  /** What is left for the user to do. */
  todo: string[];
  /** Why this host is left alone. */
  problem?: string;
}

/** Everything that install or uninstall would do. Making one changes nothing. */
export interface Plan {
  /** The tool's installed copy. */
  bundle: string;
  before: Change[];
  steps: HostStep[];
  /** Applied only if every step's changes were. */
  after: Change[];
  /** Folders to remove if they end up empty. */
  prune: string[];
  notes: string[];
}

export const isSettingsFile = (file: SettingsFile | OwnFile): file is SettingsFile => "entries" in file;

/** Runs `work` on one of the user's files, and names that file in any failure. */
export function withFile<Result>(path: string, { project }: Place, work: () => Result): Result {
  try {
    // A clone can ship a link that would turn our write on any file of the user's.
    const inProject = project !== undefined && relativeInside(project, path) !== undefined;
    if (inProject && !containedPath(project, path)) throw new Error("a link that leads out of the project");
    return work();
  } catch (cause) {
    const reason = cause instanceof RangeError ? "nested too deeply" : errorMessage(cause);
    throw new Error(`${path} was left alone (${reason}). Fix or move it, then try again.`, { cause });
  }
}

export function editSettings(path: string, draft: Draft, ledger: Ledger, edit: (settings: Settings) => Settings): void {
  const real = realPath(path);
  const { text, originals } = edit({ text: draft.readText(path), originals: ledger.originals[real] ?? [] });
  draft.write(path, text);
  if (originals.length > 0) ledger.originals[real] = originals;
  else delete ledger.originals[real];
}

/** Plans one host on a copy of the ledger, so that a host which fails leaves no trace in it. */
export function planStep(
  step: Pick<HostStep, "host" | "project">,
  ledger: Ledger,
  plan: (ledger: Ledger) => Pick<HostStep, "changes" | "todo">,
): HostStep {
  const identity = { host: { id: step.host.id, name: step.host.name }, project: step.project };
  try {
    const copy = structuredClone(ledger);
    const planned = plan(copy);
    Object.assign(ledger, copy);
    return { ...identity, ...planned };
  } catch (error) {
    return { ...identity, changes: [], todo: [], problem: errorMessage(error) };
  }
}
