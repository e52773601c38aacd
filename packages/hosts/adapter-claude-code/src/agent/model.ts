import type { AgentCall } from "@pithead/agent-kit";
import { textAt } from "@pithead/host-kit/hook";
import { isOn, settingsFor, usesCloud } from "./provider.js";

/** `opusplan` takes Opus only in plan mode, which no call of ours enters. */
const OTHER_NAMES = new Map([
  ["best", "opus"],
  ["opusplan", "sonnet"],
]);

/** A short name stays one where it means the newest of its family, as it does for `priceOf`. */
export function resolveModel({ model, ...place }: Pick<AgentCall, "model" | "env" | "project">): string {
  const { env, provider } = settingsFor(place);
  const named = (model || env.ANTHROPIC_MODEL || textAt(provider, "model") || "default").replace(/\[1m\]$/i, "");
  const usual = isOn(env, "CLAUDE_CODE_USE_FOUNDRY") ? "sonnet" : "opus";
  const family = named === "default" ? usual : (OTHER_NAMES.get(named) ?? named.toLowerCase());
  if (!["fable", "opus", "sonnet", "haiku"].includes(family)) return named;
  const pinned = env[`ANTHROPIC_DEFAULT_${family.toUpperCase()}_MODEL`];
  return pinned || (family === "haiku" && usesCloud(env) ? "claude-haiku-4-5" : family);
}
