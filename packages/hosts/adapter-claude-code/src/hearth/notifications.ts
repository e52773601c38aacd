import { type HearthEvent, subagentState } from "@pithead/hearth-journal";

const OPENING = "<task-notification>";
const OUR_COMMAND = /^\s*\/coalhearth:(?:stats|update|handoff)(?:\s|$)/;
/** What the host sends itself when it has waited a limit out. */
const LIMIT_RESET = /^Your (?:[\w.]+ ){0,3}limit has reset\. Continue /;

function field(notification: string, name: string): string | undefined {
  const start = notification.indexOf(`<${name}>`);
  const end = notification.indexOf(`</${name}>`, start);
  return start < 0 || end < 0 ? undefined : notification.slice(start + name.length + 2, end);
}

function ending(notification: string): HearthEvent[] {
  const summary = field(notification, "summary") ?? "";
  // Background shell commands report in the same way.
  if (!/^(Agent|(\w+ )?workflow) /i.test(summary)) return [];
  const state = subagentState(field(notification, "status"));
  return [
    {
      kind: "subagent",
      id: field(notification, "task-id"),
      call: field(notification, "tool-use-id"),
      output: field(notification, "output-file"),
      state,
      outcome: field(notification, "result") ?? (state === "finished" ? undefined : summary),
    },
  ];
}

/** The end of background work arrives as a prompt, which is not the user's. */
export function promptEvents(prompt: string): HearthEvent[] {
  if (OUR_COMMAND.test(prompt)) return [{ kind: "aside" }];
  if (LIMIT_RESET.test(prompt)) return [{ kind: "wake" }];
  if (!prompt.startsWith(OPENING)) return [{ kind: "request", text: prompt }];
  return [{ kind: "wake" }, ...prompt.split(OPENING, 1000).flatMap(ending)];
}
