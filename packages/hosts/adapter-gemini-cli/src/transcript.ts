import { join } from "node:path";
import type { HearthEvent } from "@pithead/hearth-journal";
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
import {
  type Env,
  homeDirectory,
  isJsonObject,
  listAt,
  readFolder,
  readText,
  textAt,
  valueAt,
} from "@pithead/workspace-fs";
import { endingInLine } from "./ending.js";
import { geminiCliHearth } from "./hearth.js";

const HOOK_CONTEXT = /<hook_context>[^<]*<\/hook_context>/g;
const NOT_TYPED = /^(?:<session_context>|System: )/;
const PLAN_FILE = /[\\/]\.gemini[\\/].*[\\/]plans[\\/][^\\/]+\.md$/;

function userMessage(line: unknown): HearthEvent[] {
  const text = textOf(valueAt(line, "content")).replace(HOOK_CONTEXT, "").trim();
  if (text.startsWith("<state_snapshot>")) return [{ kind: "summary", text }];
  // The files that an @ names follow the user's words.
  const [typed = ""] = text.split("\n--- Content from referenced files ---", 1);
  return text === "" || NOT_TYPED.test(text) ? [] : [{ kind: "request", text: typed }];
}

function toolStep(call: unknown): HearthEvent[] {
  const [tool_name, tool_input, status] = [textAt(call, "name"), valueAt(call, "args"), textAt(call, "status")];
  if (status !== "success" && status !== "error") return [];
  const path = textAt(tool_input, "file_path");
  if (tool_name === "write_file" && PLAN_FILE.test(path ?? ""))
    return [{ kind: "plan", text: textAt(tool_input, "content"), path, proposed: true }];
  const response = valueAt(listAt(call, "result")?.[0], "functionResponse", "response");
  const error = { message: textAt(response, "error") };
  const tool_response = {
    llmContent: textAt(response, "output"),
    returnDisplay: valueAt(call, "resultDisplay"),
    error,
  };
  return replayTool(geminiCliHearth, "AfterTool", tool_name, { tool_name, tool_input, tool_response });
}

/** A message is written again, under the same id, whenever one of its tool calls moves on. */
function* read(lines: Iterable<unknown>): Iterable<TranscriptEvent> {
  const seen = new Set<string | undefined>();
  const isNew = (id: string | undefined): boolean => !seen.has(id) && Boolean(seen.add(id));
  // Nothing marks a turn's end but that no tool call follows the last message.
  let hasAnswered = false;
  for (const line of lines) {
    const [at, type, id] = [timeOf(line), textAt(line, "type"), textAt(line, "id")];
    const ending = endingInLine(line);
    if (type === "user" && isNew(id)) {
      const events = userMessage(line);
      if (hasAnswered && events.length > 0) yield { at: Number.NaN, events: [{ kind: "turnEnd", running: [] }] };
      hasAnswered &&= events.length === 0;
      yield { at, events };
    } else if (type === "gemini") {
      const calls = listAt(line, "toolCalls");
      const words = isNew(id) ? said(textAt(line, "content")) : [];
      hasAnswered = !calls && (hasAnswered || words.length > 0);
      yield { at, events: words };
      for (const call of calls ?? []) {
        const events = toolStep(call);
        if (events.length > 0 && isNew(textAt(call, "id"))) yield { at: timeOf(call), events };
      }
    } else {
      hasAnswered &&= !ending;
      yield { at, events: isJsonObject(line) ? [ending ?? []].flat() : undefined };
    }
  }
  if (hasAnswered) yield { at: Number.NaN, events: [{ kind: "turnEnd", running: [] }] };
}

/** Each project has a folder in `tmp`, which names its root. */
function find(root: string, env: Env): FoundTranscript[] {
  const projects = join(env.GEMINI_CLI_HOME || homeDirectory(env), ".gemini", "tmp");
  return (readFolder(projects) ?? []).flatMap(({ name }) => {
    const marker = readText(join(projects, name, ".project_root"), 4096);
    if (!marker.ok || !beganIn(root, marker.content.trim())) return [];
    return transcriptFiles(join(projects, name, "chats")).flatMap(({ path, modifiedAt }) => {
      const id = firstIn(path, (line) => textAt(line, "sessionId"));
      return id ? [{ id, modifiedAt, source: path }] : [];
    });
  });
}

export const geminiCliTranscript: TranscriptReader = { adapter: geminiCliHearth, read, find };
