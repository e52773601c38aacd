import { join } from "node:path";
import { apiFailure, type HearthEvent } from "@pithead/hearth-journal";
import {
  beganIn,
  type FoundTranscript,
  firstIn,
  replayTool,
  said,
  type TranscriptEvent,
  type TranscriptReader,
  textOf,
  timeOf,
  transcriptFiles,
} from "@pithead/hearth-journal/transcript";
import { type Env, homeDirectory, isJsonObject, jsonIn, textAt, textsAt, valueAt } from "@pithead/workspace-fs";
import { codexHearth } from "./hearth.js";

const PROPOSED_PLAN = /<proposed_plan>(.*)<\/proposed_plan>/s;
/** Codex puts a paragraph of its own before a summary. */
const SUMMARY_PREFACE = /^Another language model started.*\n/;

function agentMessage(text: string): HearthEvent[] {
  const plan = text.includes("</proposed_plan>") ? PROPOSED_PLAN.exec(text)?.[1] : undefined;
  return plan ? [...said(text.replace(PROPOSED_PLAN, "")), { kind: "plan", text: plan, proposed: true }] : said(text);
}

/** Only here is there an exit code: hooks are given none. */
function command(item: unknown): HearthEvent[] | undefined {
  const words = textsAt(item, "command");
  const text = /^-l?c$|^-Command$/.test(words.at(-2) ?? "") ? words.at(-1) : words.join(" ");
  const [code, output] = [Number(valueAt(item, "exit_code")), textAt(item, "aggregated_output")];
  const detail = code ? `Exit code ${code}\n${output ?? ""}` : undefined;
  return text
    ? [{ kind: "command", id: textAt(item, "id"), text, state: code ? "failed" : "returned", detail, output }]
    : undefined;
}

function fileChange(item: unknown): HearthEvent[] | undefined {
  const changes = valueAt(item, "changes");
  if (!isJsonObject(changes)) return undefined;
  const paths = Object.entries(changes).flatMap(([path, change]) => [path, textAt(change, "move_path") ?? []].flat());
  return textAt(item, "status") === "completed" ? [{ kind: "files", paths }] : [];
}

function completedItem(item: unknown): HearthEvent[] | undefined {
  switch (textAt(item, "type")) {
    case "UserMessage":
      return [{ kind: "request", text: textOf(valueAt(item, "content")) }];
    case "AgentMessage":
      return agentMessage(textOf(valueAt(item, "content")));
    case "Plan":
      return [{ kind: "plan", text: textAt(item, "text"), proposed: true }];
    case "CommandExecution":
      return command(item);
    case "FileChange":
      return fileChange(item);
    case undefined:
      return undefined;
    default:
      return [];
  }
}

function eventMessage(payload: unknown): HearthEvent[] | undefined {
  switch (textAt(payload, "type")) {
    case "item_completed":
      return completedItem(valueAt(payload, "item"));
    // The two that older releases write in place of items.
    case "user_message":
      return [{ kind: "request", text: textAt(payload, "message") }];
    case "agent_message":
      return agentMessage(textAt(payload, "message") ?? "");
    case "task_complete":
      return valueAt(payload, "error") ? apiFailure(textAt(payload, "error", "message")) : [{ kind: "turnEnd" }];
    default:
      return [];
  }
}

/** The checklist and subagents, which have no items. */
function toolCall(payload: unknown, calls: Map<unknown, unknown>): HearthEvent[] {
  const [type, id] = [textAt(payload, "type"), textAt(payload, "call_id")];
  if (type === "function_call") calls.set(id, payload);
  const call = type === "function_call_output" && calls.get(id);
  if (!call) return [];
  calls.delete(id);
  const name = textAt(call, "name");
  const tool_name = name === "spawn_agent" ? name : `${textAt(call, "namespace") ?? ""}${name}`;
  const step = { tool_name, tool_input: jsonIn(textAt(call, "arguments")), tool_response: valueAt(payload, "output") };
  return replayTool(codexHearth, "PostToolUse", tool_name, step);
}

function* read(lines: Iterable<unknown>): Iterable<TranscriptEvent> {
  const calls = new Map<unknown, unknown>();
  for (const line of lines) {
    const [at, type, payload] = [timeOf(line), textAt(line, "type"), valueAt(line, "payload")];
    const summary = type === "compacted" && textAt(payload, "message")?.replace(SUMMARY_PREFACE, "");
    if (summary) yield { at, events: [{ kind: "summary", text: summary }] };
    else if (type === "event_msg") yield { at, events: eventMessage(payload) };
    else if (type === "response_item") yield { at, events: toolCall(payload, calls) };
    else yield { at, events: type ? [] : undefined };
  }
}

/** They lie in `sessions/<year>/<month>/<day>`, whatever their project. */
function find(root: string, env: Env): FoundTranscript[] {
  const sessions = join(env.CODEX_HOME || join(homeDirectory(env), ".codex"), "sessions");
  return transcriptFiles(sessions, 3).flatMap(({ path, modifiedAt }) => {
    const meta = firstIn(path, (line) => valueAt(line, "payload"));
    const id = textAt(meta, "id");
    const isOurs = id && !valueAt(meta, "source", "subagent") && beganIn(root, textAt(meta, "cwd"));
    return isOurs ? [{ id, modifiedAt, source: path }] : [];
  });
}

export const codexTranscript: TranscriptReader = { adapter: codexHearth, read, find };
