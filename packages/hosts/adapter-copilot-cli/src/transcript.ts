import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { apiFailure, type HearthEvent } from "@pithead/hearth-journal";
import {
  beganIn,
  type FoundTranscript,
  firstIn,
  replayTool,
  said,
  type TranscriptEvent,
  type TranscriptReader,
  timeOf,
  transcriptFiles,
} from "@pithead/hearth-journal/transcript";
import { type Env, homeDirectory, listAt, textAt, valueAt } from "@pithead/workspace-fs";
import { copilotCliHearth } from "./hearth.js";

const sessionsFolder = (env: Env): string =>
  join(env.COPILOT_HOME || join(homeDirectory(env), ".copilot"), "session-state");

function toolStep(start: unknown, end: unknown): HearthEvent[] {
  const [toolName, toolArgs, content] = [
    textAt(start, "toolName"),
    valueAt(start, "arguments"),
    textAt(end, "result", "content"),
  ];
  const error = textAt(end, "error", "message");
  if (toolName === "task" && !error)
    return [
      {
        kind: "subagent",
        call: textAt(start, "toolCallId"),
        brief: textAt(toolArgs, "prompt"),
        state: "finished",
        outcome: content,
      },
    ];
  return replayTool(copilotCliHearth, "postToolUse", toolName, {
    toolName,
    toolArgs,
    toolResult: { textResultForLlm: content },
    error,
  });
}

function eventsOf(type: string | undefined, data: unknown, calls: Map<unknown, unknown>): HearthEvent[] | undefined {
  const [content, id] = [textAt(data, "content"), textAt(data, "toolCallId")];
  switch (type) {
    case "user.message":
      // One with a source is the host's or a hook's.
      return valueAt(data, "source") || content?.startsWith("<system_notification>")
        ? []
        : [{ kind: "request", text: content }];
    case "assistant.message":
      return listAt(data, "toolRequests")?.length ? said(content) : [...said(content), { kind: "turnEnd" }];
    case "tool.execution_start":
      calls.set(id, data);
      return [];
    case "tool.execution_complete": {
      const start = calls.get(id);
      calls.delete(id);
      return toolStep(start, data);
    }
    case "session.compaction_complete":
      return [{ kind: "summary", text: textAt(data, "summaryContent") ?? "" }];
    case "session.error":
      return apiFailure(textAt(data, "message"));
    default:
      return type ? [] : undefined;
  }
}

function* read(lines: Iterable<unknown>): Iterable<TranscriptEvent> {
  const calls = new Map<unknown, unknown>();
  for (const line of lines) {
    const events = valueAt(line, "agentId") ? [] : eventsOf(textAt(line, "type"), valueAt(line, "data"), calls);
    yield { at: timeOf(line), events };
  }
}

function find(root: string, env: Env): FoundTranscript[] {
  return transcriptFiles(sessionsFolder(env), 1)
    .filter(
      ({ path }) =>
        basename(path) === "events.jsonl" &&
        beganIn(
          root,
          firstIn(path, (line) => textAt(line, "data", "context", "cwd")),
        ),
    )
    .map(({ path, modifiedAt }) => ({ id: basename(dirname(path)), modifiedAt, source: path }));
}

export const copilotCliTranscript: TranscriptReader = {
  adapter: copilotCliHearth,
  read,
  find,
  // Its hooks name the transcript only when a turn ends.
  locate: (id, env) => [join(sessionsFolder(env), id, "events.jsonl")].find(existsSync),
};
