import { cutText, type Env, errorMessage, maskSecrets } from "@pithead/workspace-fs";
import { type ProcessResult, runProcess } from "@pithead/workspace-fs/process";
import { appendChat } from "./chat-log.js";

const MAX_OUTPUT = 24_000;

/** Where and how `operator` commands run. */
export interface Desk {
  home: string;
  /** What `operator` stands for. */
  operatorCommand: readonly [string, ...string[]];
  /** Where relative paths start. */
  cwd: string;
  /** The one that the chat is about. Default: any. */
  project?: string;
  /** Default: ours. */
  env?: Env;
}

export interface CommandOutcome {
  ok: boolean;
  output: string;
}

function outcomeOf({ ending, exitCode, stdout, stderr }: ProcessResult): CommandOutcome {
  const ok = ending === "exited" && exitCode === 0;
  const endings = { exited: `Exit code ${exitCode}.`, timeout: "It timed out.", aborted: "Stopped.", flood: "" };
  const printed = [stdout.trimEnd(), stderr.trimEnd()].filter(Boolean).join("\n");
  const output = [cutText(maskSecrets(printed), MAX_OUTPUT), !ok && endings[ending]].filter(Boolean).join("\n");
  return { ok, output };
}

/** With no shell, and on record before it starts. */
export async function runRecorded(
  { home, operatorCommand, cwd, env = process.env }: Desk,
  { id, args }: { id: string; args: string[] },
  limits: { timeoutMs?: number; signal?: AbortSignal },
): Promise<CommandOutcome> {
  appendChat(home, { type: "started", id, args });
  // `run --detach` and `lab up` leave a process behind on purpose.
  const options = { ...limits, cwd, env: { ...env, OPERATOR_HOME: home, NO_COLOR: "1" }, keepDescendants: true };
  const outcome = await runProcess([...operatorCommand, ...args], options).then(outcomeOf, (error) => ({
    ok: false,
    output: errorMessage(error),
  }));
  appendChat(home, { type: "finished", id, ...outcome });
  return outcome;
}
