import { readStatusLineInput, statusLineShell } from "@pithead/adapter-claude-code/status-line";
import { interruptSignal, progress, readStdin, report } from "@pithead/cli-kit";
import { type LimitView, offerLimitWindows, operatorHome, readLimits, viewLimits } from "@pithead/operator-loop/limits";
import { errorMessage } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import { limitLine } from "../text/limits.js";

const MAX_INPUT_BYTES = 1024 * 1024;
const KEPT_TIMEOUT_MS = 10_000;

/** The user's own line, with its colours. Whatever it does, ours is still shown. */
async function keptLine(command: string, input: string): Promise<string> {
  const options = { input, timeoutMs: KEPT_TIMEOUT_MS, signal: interruptSignal(), keepDescendants: true };
  const result = await runProcess(statusLineShell(command, process.env, process.platform), options).catch(() => null);
  if (result?.stderr) progress(result.stderr);
  return result?.stdout.trimEnd() ?? "";
}

/** Whatever is wrong with our records, the session's own figures are still shown. */
function exchangeReadings(input: string, now: number): LimitView[] {
  const { windows, seenAt } = readStatusLineInput(input, now);
  try {
    offerLimitWindows(operatorHome(), windows, seenAt);
    return viewLimits(readLimits(operatorHome()).windows, now);
  } catch (error) {
    progress(errorMessage(error));
    const readings = windows.map((window) => ({ ...window, seenAt }));
    return viewLimits(readings, now);
  }
}

export async function statusLine(options: { keep?: string; json?: boolean }): Promise<void> {
  const byHand = process.stdin.isTTY;
  const input = byHand ? "" : await readStdin(MAX_INPUT_BYTES);
  const kept = options.keep ? keptLine(options.keep, input) : undefined;
  const now = Date.now();
  const limits = exchangeReadings(input, now);
  const line = [await kept, limitLine(limits, now)].filter(Boolean).join("\n");
  report(options, { line, limits }, () => line);
  if (byHand) progress("To show this in Claude Code, run: operator statusline --install");
}
