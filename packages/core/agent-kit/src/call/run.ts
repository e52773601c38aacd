import { stripVTControlCharacters } from "node:util";
import { cutText, type Env, isJsonObject, jsonIn, maskSecrets } from "@pithead/workspace-fs";
import { type ProcessResult, runProcess } from "@pithead/workspace-fs/process";
import type { AgentCall, AgentOutcome, AgentResult, TokenUsage } from "../contract.js";
import { followFile } from "./follow.js";
import { splitLines } from "./lines.js";
import { factsOf, type Report } from "./report.js";
import { addUsage, usageBeyond } from "./usage.js";

/** One start of a CLI that prints an event per line, as JSON. */
export interface AgentProcess {
  /** Its name on PATH. The call's `executable` takes its place. */
  executable: string;
  args: readonly string[];
  input: string;
  /** The whole environment, to which the role is added. */
  env: Env;
  /** Default: the call's. */
  cwd?: string;
  read(event: Readonly<Record<string, unknown>>, report: Report): void;
  /** For a CLI that prints its token counts only at the end, but logs them as it goes, a JSON record a line. */
  logs?: {
    /** Asked again and again, since the files appear while it runs. */
    find(facts: Report["facts"]): readonly string[];
    read: AgentProcess["read"];
  };
  /** For a CLI that tells of its retries only there. */
  readStderr?(line: string, report: Report): void;
  /** Why the CLI exited with no result. Default: `failed`. */
  explainExit?(stderr: string, exitCode: number | null): AgentOutcome | undefined;
  /** How long it may go on running after its result. Default: 5 seconds. */
  lingerMs?: number;
}

const MAX_EVENT_LENGTH = 16_000_000;
const MAX_OUTPUT_LENGTH = 512_000_000;
const MAX_FAILURE_LENGTH = 2000;
const LOG_POLL_MS = 100;

type Verdict = Pick<AgentResult, "outcome" | "text">;

function parseEvent(line: string): Readonly<Record<string, unknown>> | undefined {
  const value = line.startsWith("{") ? jsonIn(line) : undefined;
  return isJsonObject(value) ? value : undefined;
}

function withoutResult(call: AgentCall, cli: AgentProcess, run: ProcessResult, skippedEvent: boolean): Verdict {
  if (run.ending === "aborted") return { outcome: "aborted", text: "The call was stopped." };
  if (run.ending === "timeout") {
    return { outcome: "timeout", text: `${cli.executable} gave no result within ${call.timeoutMs / 1000} seconds.` };
  }
  const stderr = stripVTControlCharacters(run.stderr).trim();
  const ending = run.signal ? `was ended by ${run.signal}` : `exited with code ${run.exitCode}`;
  const skipped = skippedEvent ? `An event of over ${MAX_EVENT_LENGTH} characters was skipped.` : "";
  return {
    outcome: cli.explainExit?.(stderr, run.exitCode) ?? "failed",
    text: [`${cli.executable} ${ending} and gave no result.`, skipped, stderr].filter(Boolean).join(" "),
  };
}

function logReader({ logs }: AgentProcess, report: Report): () => void {
  const followed = new Map<string, () => void>();
  const onLine = (line: string | undefined): void => {
    const record = parseEvent(line ?? "");
    if (record) logs?.read(record, report);
  };
  return () => {
    for (const path of logs?.find(report.facts) ?? []) {
      const readOn = followed.get(path) ?? followFile(path, splitLines(MAX_EVENT_LENGTH, onLine));
      followed.set(path, readOn);
      readOn();
    }
  };
}

/** Runs the CLI to its result. Lines that are not events are skipped, and memory stays bounded whatever it prints. */
export async function runAgentProcess(call: AgentCall, cli: AgentProcess): Promise<AgentResult> {
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const thrown: unknown[] = [];
  let verdict: Verdict | undefined;
  let gaveUp = false;
  let linger: NodeJS.Timeout | undefined;
  let skippedEvent = false;
  let outputLength = 0;
  const counted = new Map<string, TokenUsage>();

  const report: Report = {
    facts: {},
    emit(event): void {
      Object.assign(report.facts, factsOf(event, report.facts));
      call.onEvent?.(event);
    },
    count(key, total, model): void {
      const usage = usageBeyond(total, counted.get(key));
      counted.set(key, addUsage(counted.get(key), usage));
      if (Object.values(usage).some(Boolean)) report.emit({ kind: "usage", usage, model });
    },
    finish(outcome, text): void {
      // A CLI that is being stopped may still print a result, which says only that it was stopped.
      if (ending.signal.aborted && outcome !== "done") return;
      verdict = { outcome, text };
      linger ??= setTimeout(end, cli.lingerMs ?? 5000);
    },
    reopen(): void {
      clearTimeout(linger);
      linger = verdict = undefined;
    },
    giveUp(outcome, text): void {
      gaveUp = true;
      verdict = { outcome, text };
      end();
    },
  };
  const streams = {
    stdout: splitLines(MAX_EVENT_LENGTH, (line) => {
      skippedEvent ||= line === undefined;
      const event = gaveUp ? undefined : parseEvent(line ?? "");
      if (event) cli.read(event, report);
    }),
    stderr: splitLines(MAX_EVENT_LENGTH, (line) => {
      if (line && !gaveUp) cli.readStderr?.(line, report);
    }),
  };
  // Thrown from a listener or a timer, an error would end our process and leave the CLI running.
  const guarded = (read: () => void): void => {
    try {
      read();
    } catch (error) {
      thrown.push(error);
      report.giveUp("failed", "");
    }
  };
  const readLogs = logReader(cli, report);
  const onOutput = (text: string, stream: keyof typeof streams): void => {
    outputLength += text.length;
    if (outputLength > MAX_OUTPUT_LENGTH && !gaveUp) {
      report.giveUp("failed", `${cli.executable} printed over ${MAX_OUTPUT_LENGTH} characters.`);
    }
    guarded(() => streams[stream](text));
  };
  const poll = cli.logs && setInterval(guarded, LOG_POLL_MS, readLogs);

  if (call.signal?.aborted) end();
  call.signal?.addEventListener("abort", end);
  try {
    const run = await runProcess([call.executable ?? cli.executable, ...cli.args], {
      cwd: cli.cwd ?? call.cwd,
      env: { ...cli.env, PITHEAD_ROLE: call.role },
      input: cli.input,
      timeoutMs: call.timeoutMs,
      signal: ending.signal,
      maxOutput: MAX_FAILURE_LENGTH * 4,
      endWithUs: true,
      onSpawn: call.onSpawn,
      onOutput,
    });
    onOutput("\n", "stdout");
    guarded(readLogs);
    if (thrown.length > 0) throw thrown[0];
    const stands = verdict && (run.ending !== "timeout" || verdict.outcome !== "failed");
    const { outcome, text } = verdict && stands ? verdict : withoutResult(call, cli, run, skippedEvent);
    return {
      ...report.facts,
      outcome,
      text: outcome === "done" ? text : cutText(maskSecrets(text), MAX_FAILURE_LENGTH),
    };
  } finally {
    clearInterval(poll);
    clearTimeout(linger);
    call.signal?.removeEventListener("abort", end);
  }
}
