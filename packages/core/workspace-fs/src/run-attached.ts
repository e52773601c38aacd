import { once } from "node:events";
import { constants } from "node:os";
import spawn from "cross-spawn";

/** Runs a program on our own terminal, and returns its exit code as a shell would. */
export async function runAttached([file, ...args]: readonly [string, ...string[]]): Promise<number> {
  const child = spawn(file, args, { stdio: "inherit" });
  // The terminal sends Ctrl+C to both, and it is the program's to answer.
  const ignore = (): void => undefined;
  const forward = (): boolean => child.kill("SIGTERM");
  process.on("SIGINT", ignore).on("SIGTERM", forward);
  try {
    const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
    return code ?? 128 + constants.signals[signal];
  } finally {
    process.off("SIGINT", ignore).off("SIGTERM", forward);
  }
}
