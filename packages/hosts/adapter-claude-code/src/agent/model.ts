import type { AgentCall } from "@pithead/agent-kit";
import { textAt } from "@pithead/host-kit/hook";
import { readUserSettings } from "./user-settings.js";

const CLOUDS = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];
/** `opusplan` takes Opus only in plan mode, which no call of ours enters. */
const OTHER_NAMES = new Map([
  ["best", "opus"],
  ["opusplan", "sonnet"],
]);

/** A short name stays one where it means the newest of its family, as it does for `priceOf`. */
export function resolveModel({ model, env: base }: Pick<AgentCall, "model" | "env" | "project">): string {
  const { env, provider } = readUserSettings(base);
  const isOn = (variable: string): boolean => /^(1|true|yes|on)$/i.test(env[variable] ?? "");
  const named = (model || env.ANTHROPIC_MODEL || textAt(provider, "model") || "default").replace(/\[1m\]$/i, "");
  const usual = isOn("CLAUDE_CODE_USE_FOUNDRY") ? "sonnet" : "opus";
  const family = named === "default" ? usual : (OTHER_NAMES.get(named) ?? named.toLowerCase());
  if (!["fable", "opus", "sonnet", "haiku"].includes(family)) return named;
  const pinned = env[`ANTHROPIC_DEFAULT_${family.toUpperCase()}_MODEL`];
  return pinned || (family === "haiku" && CLOUDS.some(isOn) ? "claude-haiku-4-5" : family);
}
