import { join } from "node:path";
import type { LimitWindow } from "@pithead/host-kit/agent";
import { type Limits, limitsSchema } from "../records/call.js";
import { readJson, writeJson } from "./files.js";

export function readLimits(home: string): Limits {
  return readJson(join(home, "limits.json"), limitsSchema) ?? { version: 1, windows: [] };
}

export function recordLimitWindows(home: string, windows: readonly LimitWindow[], seenAt: number = Date.now()): void {
  const limits = readLimits(home);
  const kept = limits.windows.filter((old) => !windows.some(({ name }) => name === old.name));
  writeJson(join(home, "limits.json"), {
    ...limits,
    windows: [...kept, ...windows.map((one) => ({ ...one, seenAt }))],
  });
}

/** With `undefined`, calls may be made again at once. */
export function blockCalls(home: string, blockedUntil: number | undefined): void {
  writeJson(join(home, "limits.json"), { ...readLimits(home), blockedUntil });
}

export function blockedUntil(home: string, now: number): number | undefined {
  const until = readLimits(home).blockedUntil;
  return until !== undefined && until > now ? until : undefined;
}
