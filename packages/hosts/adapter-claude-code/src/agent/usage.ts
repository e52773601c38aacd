import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { type AgentProcess, BYTES_PER_TOKEN, type Report, tokensOf } from "@pithead/agent-kit";
import { textAt, valueAt } from "@pithead/host-kit/hook";

const API_USAGE = {
  input: "input_tokens",
  output: "output_tokens",
  cacheRead: "cache_read_input_tokens",
  cacheWrite: "cache_creation_input_tokens",
};
/** A response in progress is told of in steps of this many bytes, so that its every word is not a record. */
const STEP_BYTES = 1000;

/** Until a response has ended, its usage holds about one output token. */
export function countMessage(message: unknown, report: Report): void {
  const usage = tokensOf(valueAt(message, "usage"), API_USAGE);
  report.count(textAt(message, "id") ?? "", usage, textAt(message, "model"));
}

/** Reads the main agent's raw API events: output is estimated from its length, until a response's end gives the count. */
export function responseCounter(): (event: unknown, report: Report) => void {
  let message: object = {};
  let bytes = 0;
  return (event, report) => {
    const type = textAt(event, "type");
    if (type === "message_start") {
      message = { id: textAt(event, "message", "id"), model: textAt(event, "message", "model") };
      bytes = 0;
      countMessage(valueAt(event, "message"), report);
    }
    if (type === "content_block_delta") {
      const piece = ["text", "thinking", "partial_json"].map((key) => textAt(event, "delta", key)).find(Boolean);
      bytes += Buffer.byteLength(piece ?? "");
      const output_tokens = (bytes - (bytes % STEP_BYTES)) / BYTES_PER_TOKEN;
      countMessage({ ...message, usage: { output_tokens } }, report);
    }
    if (type === "message_delta") countMessage({ ...message, usage: valueAt(event, "usage") }, report);
  };
}

const listFolder = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];

/** A sub-agent's raw events are not printed, so only its transcript has its output. */
export function subagentLogs(userFolder: string): AgentProcess["logs"] {
  const startedAt = Date.now();
  let session: string | undefined;
  return {
    find({ sessionId }): string[] {
      if (!sessionId) return [];
      session ??= listFolder(join(userFolder, "projects"))
        .map((project) => join(project, sessionId))
        .find((path) => existsSync(`${path}.jsonl`));
      return session ? listFolder(join(session, "subagents")).filter((path) => path.endsWith(".jsonl")) : [];
    },
    read({ type, timestamp, message }, report): void {
      // A resumed session has those of its earlier calls too.
      if (type === "assistant" && Date.parse(String(timestamp)) >= startedAt) countMessage(message, report);
    },
  };
}
