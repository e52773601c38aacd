import { join } from "node:path";
import { type Env, PitheadError, pitheadDirectory, readText } from "@pithead/workspace-fs";
import { isPayload, valueAt } from "../hook/payload.js";
import type { Original } from "../settings/merge.js";
import { MAX_SETTINGS_BYTES } from "../settings/read.js";

export interface Installed {
  tool: string;
  host: string;
  project?: string;
  /** The skill's folder, and the files that we put in it. */
  skill?: { folder: string; files: string[] };
}

/** `~/.pithead/installs.json`: what uninstall cannot tell from the settings alone. All tools share it. */
export interface Ledger {
  v: 1;
  installed: Installed[];
  /** By the real path of a settings file. */
  originals: Record<string, readonly Original[]>;
  /** Folders that we made. */
  folders: string[];
}

export const ledgerPath = (env: Env): string => join(pitheadDirectory(env), "installs.json");

function parseLedger(text: string): Ledger | undefined {
  try {
    const ledger = JSON.parse(text);
    const whole = [ledger.installed, ledger.folders].every(Array.isArray) && isPayload(ledger.originals);
    return whole && valueAt(ledger, "v") === 1 ? ledger : undefined;
  } catch {
    return undefined;
  }
}

export function readLedger(env: Env): Ledger {
  const read = readText(ledgerPath(env), MAX_SETTINGS_BYTES);
  if (!read.ok && read.problem === "missing") return { v: 1, installed: [], originals: {}, folders: [] };
  const ledger = read.ok ? parseLedger(read.content) : undefined;
  if (ledger) return ledger;
  throw new PitheadError(
    "LEDGER_UNREADABLE",
    `${ledgerPath(env)} is damaged, or from a newer release. Update this tool, or delete that file and install again.`,
  );
}
