import { existsSync } from "node:fs";
import { join } from "node:path";
import type { HearthEvent } from "@pithead/hearth-journal";
import {
  beganIn,
  type FoundTranscript,
  replayTool,
  said,
  type TranscriptEvent,
  type TranscriptReader,
  textOf,
} from "@pithead/hearth-journal/transcript";
import { type Env, homeDirectory, jsonIn, listAt, textAt, valueAt } from "@pithead/workspace-fs";
import { opencodeHearth } from "./hearth.js";

const TIMEOUT_MS = 60_000;

function toolStep(part: unknown): HearthEvent[] {
  const [tool, state] = [textAt(part, "tool"), valueAt(part, "state")];
  if (textAt(state, "status") !== "completed") return [];
  const [callID, args] = [textAt(part, "callID"), valueAt(state, "input")];
  if (tool !== "task")
    return replayTool(opencodeHearth, "tool.execute.after", tool, { tool, callID, args, output: state });
  const outcome = textAt(state, "output")?.replace(/<\/?task(?:_result)?\b[^>]*>/g, "");
  return [{ kind: "subagent", call: callID, brief: textAt(args, "description"), state: "finished", outcome }];
}

function eventsOf(info: unknown, parts: readonly unknown[]): HearthEvent[] {
  const text = textOf(parts.filter((part) => textAt(part, "type") === "text" && !valueAt(part, "synthetic")));
  if (textAt(info, "role") === "user") return text ? [{ kind: "request", text }] : [];
  if (valueAt(info, "summary") === true) return [{ kind: "summary", text }];
  const error = valueAt(info, "error");
  const failure = error ? opencodeHearth.events({ event: "session.error", payload: { error }, env: {} }) : [];
  const end: HearthEvent[] = textAt(info, "finish") === "stop" ? [{ kind: "turnEnd" }] : [];
  return [...said(text), ...parts.flatMap(toolStep), ...failure, ...end];
}

/** The messages of `opencode export`. */
function* read(messages: Iterable<unknown>): Iterable<TranscriptEvent> {
  for (const message of messages) {
    const [info, parts] = [valueAt(message, "info"), listAt(message, "parts")];
    yield {
      at: Number(valueAt(info, "time", "completed") ?? valueAt(info, "time", "created")),
      events: parts && eventsOf(info, parts),
    };
  }
}

/** Its sessions are in a database, which only its own CLI reads. Without that CLI there are none. */
async function find(root: string, env: Env): Promise<FoundTranscript[]> {
  if (!existsSync(join(env.XDG_DATA_HOME || join(homeDirectory(env), ".local", "share"), "opencode"))) return [];
  const { runProcess } = await import("@pithead/workspace-fs/process");
  const ask = (...words: string[]): Promise<unknown> =>
    runProcess(["opencode", ...words], { cwd: root, env, timeoutMs: TIMEOUT_MS }).then(
      ({ stdout }) => jsonIn(stdout),
      () => undefined,
    );
  return (listAt(await ask("session", "list", "--format", "json")) ?? []).flatMap((session) => {
    const id = textAt(session, "id");
    if (!id || !beganIn(root, textAt(session, "directory"))) return [];
    return [
      {
        id,
        modifiedAt: Number(valueAt(session, "updated")),
        source: async () => listAt(await ask("export", id), "messages") ?? [],
      },
    ];
  });
}

export const opencodeTranscript: TranscriptReader = { adapter: opencodeHearth, read, find };
