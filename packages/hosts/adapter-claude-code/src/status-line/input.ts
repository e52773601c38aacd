import type { LimitWindow } from "@pithead/agent-kit";
import { jsonIn, textAt, valueAt } from "@pithead/host-kit/hook";
import { type Env, statOrUndefined } from "@pithead/workspace-fs";
import { shellCommand } from "@pithead/workspace-fs/process";

export interface StatusLineReading {
  /** None before the session's first answer, and none ever with an API key. */
  windows: LimitWindow[];
  /** Epoch milliseconds. */
  seenAt: number;
}

const WINDOWS = { five_hour: "five-hour", seven_day: "weekly" } as const;
const LAST_DATE_SECONDS = 8.64e12;

const isAmount = (value: unknown): value is number => typeof value === "number" && value >= 0 && value < Infinity;

/** The limits in what Claude Code sends a status line. Anything else gives no windows. */
export function readStatusLineInput(text: string, now: number): StatusLineReading {
  const input = jsonIn(text);
  const windows = Object.entries(WINDOWS).flatMap(([key, name]): LimitWindow[] => {
    const percent = valueAt(input, "rate_limits", key, "used_percentage");
    const seconds = valueAt(input, "rate_limits", key, "resets_at");
    const resetsAt = isAmount(seconds) && seconds < LAST_DATE_SECONDS ? seconds * 1000 : undefined;
    return isAmount(percent) ? [{ name, used: percent / 100, resetsAt }] : [];
  });
  // An idle session repeats the figures of its last answer, which is about when its transcript last grew.
  const transcript = textAt(input, "transcript_path");
  const activeAt = transcript ? statOrUndefined(transcript)?.mtimeMs : undefined;
  return { windows, seenAt: Math.floor(Math.min(activeAt ?? now, now)) };
}

/** Runs a status line's command in the shell that Claude Code would use: on Windows, Git Bash where there is one. */
export function statusLineShell(line: string, env: Env, platform: NodeJS.Platform): [string, ...string[]] {
  if (platform !== "win32") return shellCommand(line, platform);
  return env.MSYSTEM ? ["bash", "-c", line] : ["powershell", "-NoProfile", "-Command", line];
}
