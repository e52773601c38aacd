import { join } from "node:path";
import { shellQuote } from "@pithead/workspace-fs";
import type { ToolCall } from "../script.js";
import type { HostDefinition } from "./definition.js";
import { mergeTomlSettings } from "./settings.js";

function marked(mark: string, text: string): string[] {
  const lines = text.replace(/\n$/, "").split("\n");
  return lines.map((line) => mark + line);
}

function patch(...lines: string[]): ToolCall {
  return { name: "apply_patch", input: ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n") };
}

function run(cmd: string): ToolCall {
  return { name: "exec_command", input: { cmd, login: false, yield_time_ms: 30_000 } };
}

export const codex: HostDefinition = {
  package: "@openai/codex",
  version: "0.177.3",
  executable: "codex",
  connect({ url, home, project }): Record<string, string> {
    mergeTomlSettings(join(home, ".codex", "config.toml"), {
      // This model calls `apply_patch` directly; newer ones go through a script.
      model: "gpt-5.5",
      model_provider: "scripted",
      approval_policy: "never",
      check_for_update_on_startup: false,
      analytics: { enabled: false },
      feedback: { enabled: false },
      features: { apps: false, remote_plugin: false, daemon_auto_start: false, daemon_updates: false },
      projects: { [project]: { trust_level: "trusted" } },
      model_providers: {
        scripted: {
          name: "scripted",
          base_url: `${url}/v1`,
          env_key: "SCRIPTED_MODEL_KEY",
          wire_api: "responses",
          request_max_retries: 0,
          stream_max_retries: 0,
        },
      },
    });
    return { SCRIPTED_MODEL_KEY: "dummy" };
  },
  // The trust flag is Codex's documented way for automation to run hooks that it wrote itself.
  sessionArguments: [
    "exec",
    "--json",
    "--skip-git-repo-check",
    "--dangerously-bypass-hook-trust",
    "-s",
    "workspace-write",
  ],
  tools: {
    read: (path) => run(`cat ${shellQuote(path)}`),
    write: (path, content) => patch(`*** Add File: ${path}`, ...marked("+", content)),
    edit: (path, before, after) =>
      patch(`*** Update File: ${path}`, "@@", ...marked("-", before), ...marked("+", after)),
    run,
    subagent: (_description, message) => ({ name: "spawn_agent", namespace: "multi_agent_v1", input: { message } }),
  },
};
