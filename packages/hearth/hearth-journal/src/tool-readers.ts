import { listAt, textAt } from "@pithead/host-kit/hook";
import { shortHash } from "@pithead/workspace-fs";
import { type HearthEvent, taskStatus } from "./events.js";
import type { Entry } from "./record-schema.js";

/** `undefined`: the payload does not have the shape that the adapter knows. */
export type Reading = HearthEvent[] | undefined;

/** One tool call, as every host has it. */
export interface ToolUse {
  name: string | undefined;
  id?: string;
  input: unknown;
  result?: unknown;
  /** The host's words, if the tool itself failed. */
  error?: string;
  /** Where relative paths start, if not at the session's directory. */
  cwd?: string;
  bySubagent?: boolean;
}

/** Each side that it has makes the host start a hook for that tool. */
export interface ToolReader {
  before?(use: ToolUse): Reading;
  after?(use: ToolUse): Reading;
}

export function fileTool(pathsOf: (use: ToolUse) => readonly (string | undefined)[]): ToolReader {
  return {
    after(use): Reading {
      if (use.error) return [];
      const paths = pathsOf(use).filter((path) => path !== undefined);
      return paths.length > 0 ? [{ kind: "files", paths, cwd: use.cwd, bySubagent: use.bySubagent }] : undefined;
    },
  };
}

/** `key` names the command in the tool's input. A command without an exit code counts as having returned. */
export function shellTool(
  key: string,
  exitCodeOf?: (use: ToolUse) => unknown,
  outputOf?: (use: ToolUse) => string | undefined,
): Required<ToolReader> {
  function read({ id, input, bySubagent }: ToolUse, state: Entry<"command">["state"], detail?: string): Reading {
    const text = textAt(input, key);
    return text ? [{ kind: "command", id, text, state, detail, bySubagent: bySubagent || undefined }] : undefined;
  }
  return {
    before: (use) => read(use, "running"),
    after(use): Reading {
      const code = Number(exitCodeOf?.(use));
      const failure = code ? `Exit code ${code}` : use.error;
      const output = outputOf?.(use);
      return read(use, failure ? "failed" : "returned", failure)?.map((event) =>
        output ? { ...event, output } : event,
      );
    },
  };
}

/** For a tool whose input is the whole list, under `listKey`, of items with a `status`. */
export function todoTool(listKey: string, textKey: string): ToolReader {
  return {
    after({ input, error, bySubagent }): Reading {
      // A subagent's list is not the session's.
      if (error || bySubagent) return [];
      const items = listAt(input, listKey);
      if (!items?.every((item) => textAt(item, textKey))) return undefined;
      const tasks = items.flatMap((item) => {
        const status = taskStatus(textAt(item, "status"));
        return status ? [{ text: textAt(item, textKey) ?? "", status }] : [];
      });
      return [{ kind: "checklist", tasks }];
    },
  };
}

/** Stands for the dispatching call on a host that gives calls no id. It is stored, so it must not be the text. */
export const briefId = (brief: string): string => shortHash(brief.slice(0, 2000) + brief.slice(-500));

type Ending = Pick<Entry<"subagent">, "id" | "state" | "outcome">;

/** For a tool that dispatches one subagent, whose brief is under `key`. `endingOf` reads a call that did not fail. */
export function subagentTool(key: string, endingOf: (use: ToolUse) => Ending): Required<ToolReader> {
  function read({ id, input }: ToolUse, ending: Ending): Reading {
    const brief = textAt(input, key);
    return brief ? [{ kind: "subagent", call: id ?? briefId(brief), brief, ...ending }] : undefined;
  }
  return {
    before: (use) => read(use, { state: "running" }),
    after: (use) => read(use, use.error ? { state: "failed", outcome: use.error } : endingOf(use)),
  };
}
