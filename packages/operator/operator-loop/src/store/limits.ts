import { renameSync } from "node:fs";
import { join } from "node:path";
import type { LimitWindow } from "@pithead/agent-kit";
import { errorCode } from "@pithead/workspace-fs";
import { type Limits, limitsSchema } from "../records/call.js";
import { readJson, writeJson } from "./files.js";

export function readLimits(home: string): Limits {
  return readJson(join(home, "limits.json"), limitsSchema) ?? { version: 1, windows: [] };
}

/** The readings come again with the next call, so a damaged file must not stop work. */
function usableLimits(home: string): Limits {
  try {
    return readLimits(home);
  } catch (error) {
    if (errorCode(error) !== "DAMAGED_RECORD") throw error;
    return { version: 1, windows: [] };
  }
}

/** Makes room for new readings. Returns a sentence for the user if the file was damaged. */
export function setAsideDamagedLimits(home: string): string | undefined {
  const path = join(home, "limits.json");
  try {
    return void readLimits(home);
  } catch (error) {
    if (errorCode(error) !== "DAMAGED_RECORD") throw error;
    renameSync(path, `${path}.damaged`);
    return `The readings of the usage limits were damaged, and start afresh. The old file is ${path}.damaged`;
  }
}

export function recordLimitWindows(home: string, windows: readonly LimitWindow[], seenAt: number = Date.now()): void {
  const limits = usableLimits(home);
  const kept = limits.windows.filter((old) => !windows.some(({ name }) => name === old.name));
  writeJson(join(home, "limits.json"), {
    ...limits,
    windows: [...kept, ...windows.map((one) => ({ ...one, seenAt }))],
  });
}

/** For a reading that may be old, such as an idle session's. It is stored only if it is the newest. */
export function offerLimitWindows(home: string, windows: readonly LimitWindow[], seenAt: number): void {
  // A time in the future comes from a clock that was wrong, and must not shut out later readings.
  const newer = readLimits(home).windows.filter((old) => old.seenAt >= seenAt && old.seenAt <= Date.now());
  const news = windows.filter(({ name }) => !newer.some((old) => old.name === name));
  if (news.length > 0) recordLimitWindows(home, news, seenAt);
}

/** For every agent. With `undefined`, calls may be made again at once. */
export function blockCalls(home: string, blockedUntil: number | undefined): void {
  writeJson(join(home, "limits.json"), { ...usableLimits(home), blockedUntil, agents: undefined });
}

export function blockAgent(home: string, id: string, until: number): void {
  const limits = usableLimits(home);
  writeJson(join(home, "limits.json"), { ...limits, blockedUntil: until, agents: { ...limits.agents, [id]: until } });
}

/** Whether work waits depends on who may take it over, which only a run knows. It says so here, for status and the page. */
export function noteWait(home: string, blockedUntil: number | undefined): void {
  const limits = usableLimits(home);
  if (limits.agents && limits.blockedUntil !== blockedUntil)
    writeJson(join(home, "limits.json"), { ...limits, blockedUntil });
}

const ifAhead = (until: number | undefined, now: number): number | undefined =>
  until !== undefined && until > now ? until : undefined;

/** Until when work waits for a usage limit. */
export function blockedUntil(home: string, now: number): number | undefined {
  return ifAhead(usableLimits(home).blockedUntil, now);
}

export function agentBlockedUntil(home: string, id: string, now: number): number | undefined {
  const { agents, blockedUntil: forAll } = usableLimits(home);
  return ifAhead(agents ? agents[id] : forAll, now);
}
