import { readSync, writeSync } from "node:fs";
import { errorCode, errorMessage, jsonIn } from "@pithead/workspace-fs";
import { type HookProblem, logHookProblem, stampHookFired } from "./activity.js";
import { isPayload, textAt } from "./payload.js";
import type { HookCall, HookProtocol, Payload } from "./protocol.js";

/** Notes something for `doctor` without failing the hook. */
export type ReportProblem = (kind: HookProblem["kind"], message: string) => void;

/** One tool's hook on one host. */
export interface Hook {
  tool: string;
  protocol: HookProtocol;
  /** Does the work, and returns what the model should be told: `""` for nothing. */
  answer(call: HookCall, report: ReportProblem): string | Promise<string>;
}

const MAX_PAYLOAD_BYTES = 64 * 1024 * 1024;
const FIRST_BUFFER_BYTES = 256 * 1024;

function reporter({ tool, protocol }: Hook, { event, env }: HookCall): ReportProblem {
  return (kind, message) => logHookProblem({ tool, host: protocol.id, env }, { event, kind, message });
}

/** Answers one call in this process. Never throws, and stays silent inside our own workers and executors. */
export async function callHook(hook: Hook, call: HookCall, startedAt: number = process.uptime()): Promise<string> {
  if (call.env.PITHEAD_ROLE) return "";
  const report = reporter(hook, call);
  try {
    let text = "";
    for (const admitted of hook.protocol.admit?.(call, hook.tool) ?? [call]) {
      const answer = await hook.answer(admitted, report);
      text += text && answer ? `\n\n${answer}` : answer;
    }
    return text;
  } catch (error) {
    report("error", errorMessage(error));
    return "";
  } finally {
    stampHookFired(
      { tool: hook.tool, host: hook.protocol.id, env: call.env },
      call.event,
      (process.uptime() - startedAt) * 1000,
    );
  }
}

/** A host may hand us a non-blocking pipe. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) === "EOF") return 0;
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

// `process.stdin` and `process.stdout` would each add a fifth to the hook's time.
function readStdin(): string {
  let buffer = Buffer.allocUnsafeSlow(FIRST_BUFFER_BYTES);
  for (let total = 0; total <= MAX_PAYLOAD_BYTES; ) {
    if (total === buffer.length) buffer = Buffer.concat([buffer], Math.min(4 * total, MAX_PAYLOAD_BYTES + 1));
    const length = whenReady(() => readSync(0, buffer, total, buffer.length - total, null));
    if (length === 0) return buffer.toString("utf8", 0, total);
    total += length;
  }
  throw new Error("The payload is over 64 MB.");
}

function readPayload(): Payload {
  // Trimming takes off a byte order mark too.
  const text = readStdin().trimStart();
  // The parser's own message would quote the payload.
  const payload = jsonIn(text);
  if (isPayload(payload)) return payload;
  throw new Error(text === "" ? "The host sent no payload." : "The payload is not a JSON object.");
}

function print(text: string): void {
  if (text === "") return;
  let rest = Buffer.from(text);
  while (rest.length > 0) rest = rest.subarray(whenReady(() => writeSync(1, rest)));
}

/**
 * The whole life of a hook process: the event from argv, the payload from stdin, the host's reply on stdout, exit 0.
 * `route` may hand the call to another host's hook, or with `undefined` drop it, when one host runs another's wiring.
 * All is written when it resolves, so `process.exit()` may follow, which spares the host Node's slow wind-down.
 */
export async function runHookProcess(
  wired: Hook,
  route?: (call: HookCall) => Hook | undefined | Promise<Hook | undefined>,
): Promise<void> {
  let forUser: string | undefined;
  const call: HookCall = {
    event: process.argv[2] ?? "",
    payload: {},
    env: process.env,
    wiring: process.argv.slice(1).join(" "),
    tellUser(line): void {
      forUser = line;
    },
  };
  let hook: Hook | undefined = wired;
  let text = "";
  try {
    call.payload = readPayload();
    call.event ||= textAt(call.payload, "hook_event_name") ?? "";
    if (route) hook = await route(call);
    if (hook) text = await callHook(hook, call, 0);
  } catch (error) {
    reporter(wired, call)("error", errorMessage(error));
  }
  try {
    print(hook?.protocol.reply(call, text, forUser) ?? "");
  } catch (error) {
    reporter(wired, call)("error", errorMessage(error));
  }
}
