import { createHash } from "node:crypto";
import { dirname } from "node:path";
import { type Finding, type HookEvent, readSettings, type WiringContext } from "@pithead/host-kit";
import { listAt, textAt, valueAt } from "@pithead/host-kit/hook";
import { gitDirectories, realPath } from "@pithead/workspace-fs";
import { readConfig } from "./config.js";

/** Codex allows these two three seconds, and warns at every start about more. */
export const timeoutFor = (event: string, { timeout }: WiringContext): number =>
  event === "SessionEnd" || event === "Interrupt" ? 3 : timeout;

const eventKey = (event: string): string => event.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();

/** What Codex stores when the user accepts a hook: a hash of its definition, as JSON with sorted keys. */
function definitionHash({ event, matcher, async }: HookEvent, context: WiringContext): string {
  const handler = {
    async: async === true,
    command: context.command(event),
    timeout: timeoutFor(event, context),
    type: "command",
  };
  const definition = JSON.stringify({ event_name: eventKey(event), hooks: [handler], matcher });
  return `sha256:${createHash("sha256").update(definition).digest("hex")}`;
}

/** Trust is kept by position in the file, so it is lost when a hook above ours is removed. */
function positions(hooks: unknown, { event }: HookEvent, context: WiringContext): string[] {
  return (listAt(hooks, event) ?? []).flatMap((group, groupIndex) =>
    (listAt(group, "hooks") ?? []).flatMap((handler, index) =>
      textAt(handler, "command") === context.command(event) ? [`${eventKey(event)}:${groupIndex}:${index}`] : [],
    ),
  );
}

export function checkTrust(context: WiringContext, configPath: string, hooksPath: string): Finding[] {
  const problem = (message: string): Finding[] => [{ level: "problem", topic: "trust", message }];
  const config = readConfig(configPath);
  if (config === undefined) return problem(`${configPath} is not valid TOML, so Codex cannot start. Fix it.`);
  if (valueAt(config, "features", "hooks") === false) {
    return problem(`${configPath} sets features.hooks to false. Remove that key.`);
  }
  const { project, events, tool } = context;
  // A worktree has the trust of its main checkout.
  const roots = project === undefined ? [] : [project, dirname(gitDirectories(project).common)];
  const findings =
    project === undefined || roots.some((root) => textAt(config, "projects", root, "trust_level") === "trusted")
      ? []
      : problem(`Codex skips a project's hooks until the folder is trusted. Start codex in ${project} and trust it.`);

  const hooks = valueAt(readSettings(hooksPath), "hooks");
  const files = [hooksPath, realPath(hooksPath)];
  const isAccepted = (wanted: HookEvent): boolean =>
    positions(hooks, wanted, context)
      .flatMap((position) => files.map((file) => valueAt(config, "hooks", "state", `${file}:${position}`)))
      .some(
        (state) =>
          textAt(state, "trusted_hash") === definitionHash(wanted, context) && valueAt(state, "enabled") !== false,
      );
  const waiting = events.filter((wanted) => !isAccepted(wanted));
  if (waiting.length === 0) return [...findings, { level: "ok", topic: "trust", message: "every hook is trusted" }];
  const which =
    waiting.length === events.length ? "" : ` (${[...new Set(waiting.map(({ event }) => event))].join(", ")})`;
  return [
    ...findings,
    ...problem(
      `Codex skips hooks that you have not reviewed. Start codex, open /hooks and trust those of ${tool.name}${which}.`,
    ),
  ];
}
