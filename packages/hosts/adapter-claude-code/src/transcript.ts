import { existsSync } from "node:fs";
import { basename, join } from "node:path";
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
import { type Env, homeDirectory, listAt, readFolder, textAt, valueAt } from "@pithead/workspace-fs";
import { failureInLine } from "./hearth/failure.js";
import { promptEvents } from "./hearth/notifications.js";
import { claudeCodeHearth } from "./hearth.js";

/** What the host writes in the user's place: its own commands, their output, and `!` shell lines. */
const NOT_TYPED = /^<(?:command-name|local-command-|bash-|system-reminder)/;
const INTERRUPTED = "[Request interrupted by user";
const PLAN_FILE = /[\\/]\.claude[\\/]plans[\\/][^\\/]+\.md$/;

/** Tool calls that wait for their result, by id. */
type Calls = Map<unknown, unknown>;

function summaryIn(message: string): string {
  return message
    .replace(/^This session is being continued.*\s*/, "")
    .replace(/^<system-reminder>.*?<\/system-reminder>\s*/s, "")
    .replace(/\n+If you need specific details from before compaction.*/s, "");
}

function typed(text: string): HearthEvent[] {
  if (NOT_TYPED.test(text)) return [];
  if (!text.startsWith("<command-message>")) return promptEvents(text);
  const parts = [/<command-name>([^<]*)/, /<command-args>(.*)<\/command-args>/s].map((part) => part.exec(text)?.[1]);
  return promptEvents(parts.join(" ").trim());
}

function toolStep(event: string, line: unknown, call: unknown, more: object = {}): HearthEvent[] {
  const [tool_name, tool_input] = [textAt(call, "name"), valueAt(call, "input")];
  const payload = { tool_name, tool_input, tool_use_id: textAt(call, "id"), cwd: textAt(line, "cwd"), ...more };
  return replayTool(claudeCodeHearth, event, tool_name, payload);
}

/** No hook tells of a plan until it is approved. */
function proposedPlan(call: unknown): HearthEvent[] {
  const [name, input] = [textAt(call, "name"), valueAt(call, "input")];
  const path = textAt(input, "file_path") ?? textAt(input, "planFilePath");
  const isPlanFile = name === "Write" && PLAN_FILE.test(path ?? "");
  const text = textAt(input, isPlanFile ? "content" : "plan");
  return text && (isPlanFile || name === "ExitPlanMode") ? [{ kind: "plan", text, path, proposed: true }] : [];
}

function assistantLine(line: unknown, calls: Calls): HearthEvent[] | undefined {
  const failure = failureInLine(line);
  if (failure) return [{ kind: "failure", ...failure }];
  if (textAt(line, "message", "model") === "<synthetic>") return [];
  return listAt(line, "message", "content")?.flatMap((block): HearthEvent[] => {
    const text = textAt(block, "text");
    if (text)
      return textAt(line, "message", "stop_reason") === "end_turn" ? [...said(text), { kind: "turnEnd" }] : said(text);
    if (textAt(block, "type") !== "tool_use") return [];
    calls.set(textAt(block, "id"), block);
    return [...toolStep("PreToolUse", line, block), ...proposedPlan(block)];
  });
}

function toolResult(line: unknown, block: unknown, calls: Calls): HearthEvent[] {
  const id = textAt(block, "tool_use_id");
  const call = calls.get(id);
  calls.delete(id);
  if (valueAt(block, "is_error") === true)
    return toolStep("PostToolUseFailure", line, call, { error: textOf(valueAt(block, "content")) });
  return toolStep("PostToolUse", line, call, { tool_response: valueAt(line, "toolUseResult") });
}

function userLine(line: unknown, calls: Calls): HearthEvent[] | undefined {
  const content = valueAt(line, "message", "content");
  if (typeof content !== "string" && !Array.isArray(content)) return undefined;
  const results = Array.isArray(content) ? content.filter((block) => textAt(block, "type") === "tool_result") : [];
  if (results.length > 0) return results.flatMap((block) => toolResult(line, block, calls));
  const text = textOf(content);
  if (valueAt(line, "isCompactSummary")) return [{ kind: "summary", text: summaryIn(text) }];
  // A signal leaves the same mark as Esc, so only the hook can tell that the user cancelled.
  return valueAt(line, "isMeta") || text.startsWith(INTERRUPTED) ? [] : typed(text);
}

function* read(lines: Iterable<unknown>): Iterable<TranscriptEvent> {
  const calls: Calls = new Map();
  for (const line of lines) {
    const type = valueAt(line, "isSidechain") ? "subagent" : textAt(line, "type");
    if (type === "assistant") yield { at: timeOf(line), events: assistantLine(line, calls) };
    else if (type === "user") yield { at: timeOf(line), events: userLine(line, calls) };
    else if (type === "attachment" && textAt(line, "attachment", "type") === "queued_command")
      yield { at: timeOf(line), events: typed(textOf(valueAt(line, "attachment", "prompt"))) };
    else yield { at: Number.NaN, events: type ? [] : undefined };
  }
}

function projectFolders(env: Env): string[] {
  const projects = join(env.CLAUDE_CONFIG_DIR || join(homeDirectory(env), ".claude"), "projects");
  return (readFolder(projects) ?? []).map(({ name }) => join(projects, name));
}

/** A project's folder is named after its path, with dashes for other marks, and cut at 200 characters. */
function find(root: string, env: Env): FoundTranscript[] {
  const name = root.replace(/[^a-zA-Z0-9]/g, "-").slice(0, 200);
  return projectFolders(env)
    .filter((folder) => basename(folder).startsWith(name))
    .flatMap((folder) => transcriptFiles(folder))
    .filter(
      ({ path }) =>
        !basename(path).startsWith("agent-") &&
        beganIn(
          root,
          firstIn(path, (line) => textAt(line, "cwd")),
        ),
    )
    .map(({ path, modifiedAt }) => ({ id: basename(path, ".jsonl"), modifiedAt, source: path }));
}

export const claudeCodeTranscript: TranscriptReader = {
  adapter: claudeCodeHearth,
  read,
  find,
  locate: (id, env) =>
    projectFolders(env)
      .map((folder) => join(folder, `${id}.jsonl`))
      .find(existsSync),
};
