import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Env, readText, writeFileAtomic } from "@pithead/workspace-fs";
import type { ToolDescription } from "./description.js";
import { claudeDirectory } from "./locations.js";
import ask from "./prompts/update-ask.md";
import auto from "./prompts/update-auto.md";
import remind from "./prompts/update-remind.md";

/** From quiet to loud. */
export const UPDATE_MODES = ["off", "remind", "ask", "auto"] as const;
export type UpdateMode = (typeof UPDATE_MODES)[number];

export interface UpdateSettings {
  updateMode: UpdateMode;
  updateCheckDays: number;
}

export interface StampOptions {
  env?: Env;
  /** Epoch milliseconds. */
  now?: number;
}

const DAY_MS = 86_400_000;

function stampPath(name: string, env: Env | undefined): string {
  return join(claudeDirectory(env), "coal", name, "update-check");
}

/** Starts a new wait. False when the stamp cannot be written. */
export function stampUpdateCheck(name: string, { env, now = Date.now() }: StampOptions): boolean {
  const path = stampPath(name, env);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic(path, String(now), { replaceLink: true, flush: false });
    return true;
  } catch {
    return false;
  }
}

/**
 * The line about `/<name>:update` when a check is due, which also starts the next wait. It never goes online.
 * Call it only where someone can answer: at the start of an attended Claude Code session.
 */
export function takeUpdateReminder(
  tool: Pick<ToolDescription, "name" | "notices">,
  { updateMode, updateCheckDays }: UpdateSettings,
  { env, now = Date.now() }: StampOptions = {},
): string | undefined {
  if (updateMode === "off") return undefined;
  const stamp = readText(stampPath(tool.name, env), 64);
  const age = stamp.ok && /^\s*\d+\s*$/.test(stamp.content) ? now - Number(stamp.content) : -1;
  if (age >= 0 && age < updateCheckDays * DAY_MS) return undefined;
  // A missing, bad or future stamp starts the wait in silence. One that cannot be written would nag at every start.
  if (!stampUpdateCheck(tool.name, { env, now }) || age < 0) return undefined;
  return (tool.notices?.prefix ?? "") + { remind, ask, auto }[updateMode].trim().replaceAll("{tool}", tool.name);
}
