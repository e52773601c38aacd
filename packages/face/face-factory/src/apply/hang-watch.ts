// Broken code often leaves a server open, so that a runner reports its failures and then never exits. Each round of
// repairs would wait out the whole timeout for that.
import { LIMITS, LONGEST_TIMER_MS } from "../limits.js";
import { newFailures } from "../repair/compare-output.js";

const MIN_SILENCE_MS = 15_000;
const MIN_TRIAL_MS = 120_000;

export interface HangWatch {
  signal: AbortSignal;
  see(text: string): void;
  stop(): void;
}

/**
 * Fires once the gate has reported a new failure and then been silent for twice as long as it usually runs. A trial,
 * which decides only who is blamed, also gets no more than ten times that time.
 */
export function watchForHang(usualMs: number, usualOutput: string, isTrial: boolean): HangWatch {
  const hung = new AbortController();
  const after = (ms: number, work: () => void): NodeJS.Timeout => setTimeout(work, Math.min(ms, LONGEST_TIMER_MS));
  let printed = "";
  const silence = after(Math.max(MIN_SILENCE_MS, 2 * usualMs), () => {
    if (newFailures(printed, usualOutput).length > 0) hung.abort();
  });
  const limit = isTrial ? after(Math.max(MIN_TRIAL_MS, 10 * usualMs), () => hung.abort()) : undefined;
  return {
    signal: hung.signal,
    see(text): void {
      if (printed.length < LIMITS.outputCharacters) printed += text;
      silence.refresh();
    },
    stop(): void {
      clearTimeout(silence);
      clearTimeout(limit);
    },
  };
}
