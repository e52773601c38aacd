import { EXIT } from "./failure.js";
import { progress } from "./output.js";

/** Under `npm run` or `npx`, one Ctrl-C arrives twice: from the terminal, and passed on by npm. */
const SAME_KEYPRESS_MS = 1000;

let controller: AbortController | undefined;

/**
 * Aborts on Ctrl-C, SIGTERM or SIGHUP, after which the command should clean up and return; it then exits 130.
 * Until a command asks for this, those signals end it at once. So does a second Ctrl-C.
 */
export function interruptSignal(): AbortSignal {
  if (controller) return controller.signal;
  const created = new AbortController();
  let firstAt = 0;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      if (!created.signal.aborted) {
        firstAt = performance.now();
        if (name === "SIGINT" && process.stderr.isTTY)
          progress("\nStopping. Press Ctrl-C again to quit without cleaning up.");
        created.abort();
      } else if (name === "SIGINT" && performance.now() - firstAt > SAME_KEYPRESS_MS) process.exit(EXIT.interrupted);
    });
  }
  controller = created;
  return created.signal;
}

export function wasInterrupted(): boolean {
  return controller?.signal.aborted === true;
}
