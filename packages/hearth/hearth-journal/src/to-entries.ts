import { basename, dirname, join, resolve, sep } from "node:path";
import { cutText, maskSecrets, realPath, statOrUndefined } from "@pithead/workspace-fs";
import type { HearthEvent } from "./events.js";
import type { Journal } from "./journal.js";
import { projectPath } from "./project-path.js";
import type { Entry, Task } from "./record-schema.js";
import { isSmallTalk } from "./wording.js";

/** In characters. */
export const CAPS = { request: 16_000, said: 6000, plan: 16_000, command: 500, line: 300, name: 200, path: 1024 };
export const MAX_ITEMS = 5000;
const MAX_TEST_NAMES = 50;
/** Masking takes time in proportion, and only the ends of a text are kept. */
const MAX_MASKED = 200_000;

/** Masked and capped. A long text loses its middle, since a question or an instruction often comes last. */
export function storable(text: string, cap: number): string {
  const masked = maskSecrets(text.slice(0, MAX_MASKED)).trim();
  if (masked.length <= cap || text.length > MAX_MASKED) return cutText(masked, cap);
  const tail = masked.slice(-Math.floor(cap / 3)).replace(/^[\udc00-\udfff]/, "");
  return cutText(masked, cap - tail.length) + tail;
}

const optional = (text: string | undefined, cap: number): string | undefined =>
  (text && storable(text, cap)) || undefined;
const name = (text: string | undefined, cap: number = CAPS.name): string | undefined => text && cutText(text, cap);

export function storableTasks<Item extends Task>(tasks: readonly Item[]): Item[] {
  return tasks.slice(0, MAX_ITEMS).map((task) => ({ ...task, text: storable(task.text, CAPS.line) }));
}

function throughLinks(root: string, absolute: string): string | undefined {
  try {
    return projectPath(root, root, join(realPath(dirname(absolute)), basename(absolute)));
  } catch {
    return undefined;
  }
}

function describeFile({ root, directory }: Journal, cwd: string, given: string): Entry<"files">["files"] {
  if (given.length > CAPS.path || given.includes("\0")) return [];
  // Outside Windows a backslash can be part of a name, but a model's is nearly always a separator.
  const isLiteral = !given.includes("\\") || statOrUndefined(resolve(cwd, given)) !== undefined;
  const absolute = resolve(cwd, isLiteral ? given : given.replaceAll("\\", "/"));
  const path = projectPath(root, root, absolute) ?? throughLinks(root, absolute);
  if (!path || absolute.startsWith(directory + sep)) return [];
  const stats = statOrUndefined(absolute);
  return [stats ? { path, size: stats.size, mtime: stats.mtimeMs } : { path, gone: true }];
}

/** What is stored of an event: masked, capped, and without the user's or the agent's words if those are off. */
export function toEntry(journal: Journal, cwd: string, event: HearthEvent): Entry | undefined {
  const words = (text: string | undefined, cap: number): string | undefined =>
    journal.config.journal.recordPrompts ? optional(text, cap) : undefined;
  switch (event.kind) {
    case "start":
    case "unknown":
      return undefined;
    case "request":
      return isSmallTalk(event.text ?? "") ? { kind: "aside" } : { ...event, text: words(event.text, CAPS.request) };
    case "said":
    case "summary": {
      const text = words(event.text, event.kind === "said" ? CAPS.said : CAPS.plan);
      return text ? { ...event, text } : undefined;
    }
    case "moved":
      return { ...event, folder: cutText(realPath(resolve(cwd, event.folder)), CAPS.path) };
    case "files": {
      const from = resolve(cwd, event.cwd ?? ".");
      const files = event.paths.slice(0, MAX_ITEMS).flatMap((path) => describeFile(journal, from, path));
      const { bySubagent, began } = event;
      return files.length > 0 ? { kind: "files", files, bySubagent: bySubagent || undefined, began } : undefined;
    }
    case "command": {
      const { output: _, failedTests: tests, ...command } = event;
      const failedTests = tests && {
        names: tests.names
          .slice(0, MAX_TEST_NAMES)
          .map((test) => storable(test.replace(journal.root + sep, ""), CAPS.name)),
        count: tests.count,
        message: optional(tests.message, CAPS.command),
      };
      const text = storable(event.text, CAPS.command);
      return { ...command, id: name(event.id), text, detail: optional(event.detail, CAPS.line), failedTests };
    }
    case "checklist":
      return { ...event, tasks: storableTasks(event.tasks).map((task) => ({ ...task, id: name(task.id) })) };
    case "task":
      return { ...event, id: cutText(event.id, CAPS.name), text: optional(event.text, CAPS.line) };
    case "plan":
      return { ...event, text: words(event.text, CAPS.plan), path: name(event.path, CAPS.path) };
    case "subagent":
      return {
        ...event,
        call: name(event.call),
        id: name(event.id),
        type: name(event.type),
        brief: words(event.brief, CAPS.line),
        outcome: words(event.outcome, CAPS.said),
        output: name(event.output, CAPS.path),
      };
    case "turnEnd": {
      const running = event.running?.slice(0, MAX_ITEMS).map((id) => cutText(id, CAPS.name));
      return { ...event, said: words(event.said, CAPS.said), running };
    }
    case "failure":
      return { ...event, detail: optional(event.detail, CAPS.line) };
    case "end": {
      const { failure } = event;
      return { ...event, failure: failure && { ...failure, detail: optional(failure.detail, CAPS.line) } };
    }
    default:
      return event;
  }
}
