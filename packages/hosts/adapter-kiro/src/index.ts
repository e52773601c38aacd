import { join } from "node:path";
import type { Finding, Host, Machine, Place, SettingsEntry, SettingsFile, WiringContext } from "@pithead/host-kit";
import { AGENT_EVENTS, AGENT_TOOLS } from "./generations.js";

/** A session has one agent, so our tools share it. */
const AGENT = "pithead";

const userFolder = ({ home }: Machine): string => join(home, ".kiro");
const folder = (place: Place): string => (place.project ? join(place.project, ".kiro") : userFolder(place));

/** Version 3 reads files of hooks. */
function hooksFile(context: WiringContext): SettingsFile {
  const { tool, timeout } = context;
  const items = context.events.map(({ event, matcher }): SettingsEntry => {
    const action = { type: "command", command: context.command(event) };
    const value = { name: `${tool.name}-${event}`, trigger: event, matcher, action, timeout };
    return { kind: "item", at: ["hooks"], value };
  });
  return {
    path: join(folder(context), "hooks", `${tool.name}.json`),
    entries: [{ kind: "default", at: ["version"], value: "v1" }, ...items],
  };
}

/** In 2.x only an agent has hooks. A matcher is one tool's name, and an agent has no tools or skills unless it says so. */
function agentFile(context: WiringContext): SettingsFile {
  const items = context.events.flatMap(({ event, matcher }) => {
    const name = AGENT_EVENTS[event] ?? event;
    const matchers = matcher ? AGENT_TOOLS.filter((tool) => new RegExp(matcher).test(tool)) : [undefined];
    return matchers.map((tool): SettingsEntry => {
      const value = { matcher: tool, command: context.command(name), timeout_ms: context.timeout * 1000 };
      return { kind: "item", at: ["hooks", name], value };
    });
  });
  const resources = [
    "file://AGENTS.md",
    "file://.kiro/steering/**/*.md",
    "skill://.kiro/skills/**/SKILL.md",
    "skill://~/.kiro/skills/**/SKILL.md",
  ];
  const agent = {
    name: AGENT,
    description: "Every tool, and Pithead's hooks.",
    tools: ["*"],
    includeMcpJson: true,
    resources,
  };
  const defaults = Object.entries(agent).map(([key, value]): SettingsEntry => ({ kind: "default", at: [key], value }));
  return { path: join(folder(context), "agents", `${AGENT}.json`), entries: [...defaults, ...items] };
}

const AGENT_STEP: Finding = {
  level: "warning",
  topic: "trust",
  message: `Kiro CLI 2.x runs hooks only in their agent: start it with kiro-cli chat --agent ${AGENT}. Version 3 needs nothing.`,
};

export const kiro: Host = {
  id: "kiro",
  name: "Kiro CLI",
  tier: "works-with",
  configFolder: ".claude",
  executables: ["kiro-cli"],
  startEvents: [{ event: "SessionStart" }],
  timeoutUnit: "seconds",
  userFolder,
  wiring: (context) => ({ files: [hooksFile(context), agentFile(context)] }),
  skillsFolder: (place) => join(folder(place), "skills"),
  trustStep: `On 2.x, start it with \`--agent ${AGENT}\``,
  checkTrust: () => [AGENT_STEP],
};
