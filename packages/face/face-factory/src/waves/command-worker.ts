import { type Env, writeFileAtomic } from "@pithead/workspace-fs";
import { LIMITS } from "../limits.js";
import { REPLY_TOO_LARGE, type Worker, type WorkerResult } from "./worker.js";

/** sysexits' TEMPFAIL and UNAVAILABLE, then the shell's "cannot run" and "not found". */
const OUTCOMES: Readonly<Record<number, WorkerResult["outcome"]>> = {
  75: "rate-limited",
  69: "usage-limit",
  126: "unavailable",
  127: "unavailable",
};

/** Workers that are a shell command: the prompt on stdin, the order's JSON in `$COALFACE_ORDER`, the reply on stdout. */
export function commandWorker(command: string, { root, env = process.env }: { root: string; env?: Env }): Worker {
  return async ({ prompt, ...order }, { signal, onSpawn }) => {
    const { runProcess, shellCommand } = await import("@pithead/workspace-fs/process");
    const orderFile = order.promptFile.replace(/\.md$/, ".json");
    writeFileAtomic(orderFile, JSON.stringify(order), { flush: false, replaceLink: true });
    const result = await runProcess(shellCommand(command), {
      cwd: root,
      env: { ...env, PITHEAD_ROLE: "worker", COALFACE_ORDER: orderFile },
      input: prompt,
      maxOutput: LIMITS.replyBytes,
      endOnFlood: true,
      endWithUs: true,
      signal,
      onSpawn,
    });
    if (result.ending === "flood") return { outcome: "failed", text: REPLY_TOO_LARGE };
    if (result.ending === "exited" && result.exitCode === 0) return result.stdout;
    const lastWords = result.stderr.trim().split("\n").at(-1);
    return {
      outcome: OUTCOMES[result.exitCode ?? 1] ?? "failed",
      text: `the command ended with ${result.signal ?? `exit code ${result.exitCode}`}${lastWords ? `: ${lastWords}` : ""}`,
    };
  };
}
