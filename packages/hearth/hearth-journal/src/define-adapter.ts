import type { HookEvent } from "@pithead/host-kit";
import type { HookCall } from "@pithead/host-kit/hook";
import type { HearthAdapter, HearthEvent } from "./events.js";
import type { Reading, ToolReader, ToolUse } from "./tool-readers.js";

type Phase = keyof ToolReader;

export interface AdapterDefinition extends Omit<HearthAdapter, "hookEvents" | "events"> {
  /** The events to wire: each with its reader, or for an event around a tool call, which side of it that is. */
  on: Readonly<Record<string, ((call: HookCall) => Reading) | Phase>>;
  /** Events that hold nothing to record, and come only when the host runs another host's wiring. */
  ignored?: readonly string[];
  /** By a pattern for the whole of a tool's name. */
  tools: Readonly<Record<string, ToolReader>>;
  /** The edit and shell tools among those, on a host that knows `async` and whose transcript has what such a hook misses. */
  unwaited?: readonly string[];
  toolUse(call: HookCall): ToolUse;
}

const unknown = (what: string): HearthEvent[] => [{ kind: "unknown", what }];

/** An adapter from tables, so that what is wired and what is understood cannot drift apart. */
export function defineAdapter({
  on,
  ignored = [],
  unwaited = [],
  tools,
  toolUse,
  ...identity
}: AdapterDefinition): HearthAdapter {
  const patterns = Object.keys(tools);

  function wire(event: string): HookEvent[] {
    const phase = on[event];
    if (typeof phase !== "string") return [{ event }];
    const wired = patterns.filter((pattern) => tools[pattern]?.[phase]);
    const group = (isAsync: boolean): HookEvent[] => {
      const chosen = wired.filter((pattern) => unwaited.includes(pattern) === isAsync);
      return chosen.length > 0 ? [{ event, matcher: `^(${chosen.join("|")})$`, ...(isAsync && { async: true }) }] : [];
    };
    return [...group(false), ...group(true)];
  }

  function readTool(call: HookCall, phase: Phase): HearthEvent[] {
    const use = toolUse(call);
    const { name = "" } = use;
    const reader = tools[patterns.find((pattern) => new RegExp(`^(${pattern})$`).test(name)) ?? ""];
    if (!reader) return unknown(name ? `the tool ${name}` : "a tool call without a name");
    return reader[phase] ? (reader[phase](use) ?? unknown(`the payload of the tool ${name}`)) : [];
  }

  return {
    ...identity,
    hookEvents: Object.keys(on).flatMap(wire),
    events(call): HearthEvent[] {
      const reader = Object.hasOwn(on, call.event) ? on[call.event] : undefined;
      if (!reader) return ignored.includes(call.event) ? [] : unknown(`the event ${call.event}`);
      return typeof reader === "string" ? readTool(call, reader) : (reader(call) ?? unknown("this payload"));
    },
  };
}

/** For a host whose word for a start is `resume` or `compact` in those cases, and anything else for a new session. */
export function sessionStart({ payload: { source } }: HookCall): HearthEvent[] {
  return [{ kind: "start", source: source === "resume" || source === "compact" ? source : "new" }];
}

/** A prompt may be empty, as with an image alone. One that is not text at all is a shape that we do not know. */
export function userRequest(text: unknown): Reading {
  return typeof text === "string" ? [{ kind: "request", text }] : undefined;
}

/** For a host that gives only the provider's words for an error. */
export function apiFailure(detail: string | undefined): HearthEvent[] {
  const isLimit = /\b429\b|(rate|usage).?limit|quota|resource.?exhausted|too many requests/i.test(detail ?? "");
  return [{ kind: "failure", cause: isLimit ? "limit" : "error", detail }];
}

/** For a protocol that marks a subagent's calls with `subagent`: they say nothing of the session's own turn. */
export function mainAgentOnly(read: (call: HookCall) => Reading): (call: HookCall) => Reading {
  return (call) => (call.payload.subagent ? [] : read(call));
}
