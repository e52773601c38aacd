import type { HookEvent, SettingsEntry, WiringContext } from "../host.js";

/** One item per wanted event, in the lists under `at`. */
export function eventEntries(
  { events }: Pick<WiringContext, "events">,
  at: readonly string[],
  item: (event: HookEvent) => object,
): SettingsEntry[] {
  return events.map((wanted) => ({ kind: "item", at: [...at, wanted.event], value: item(wanted) }));
}

/** Claude Code's shape for a hook, which most hosts have taken over. */
export function matcherGroup(
  { command, timeout }: Pick<WiringContext, "command" | "timeout">,
  { event, matcher, async }: HookEvent,
): object {
  return { matcher, hooks: [{ type: "command", command: command(event), timeout, ...(async && { async }) }] };
}
