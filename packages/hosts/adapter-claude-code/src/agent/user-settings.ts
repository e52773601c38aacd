import { join } from "node:path";
import { isPayload, type Payload, textAt, textsAt, valueAt } from "@pithead/host-kit/hook";
import { type Env, homeDirectory, jsonIn, readText } from "@pithead/workspace-fs";

/** What a call keeps of the user's settings, once its setting sources are dropped. */
export interface UserSettings {
  /** How to log in and which model to use. */
  provider: Payload;
  /** The environment, with the settings' `env` laid over it as the CLI would do. */
  env: Env;
  /** Deny rules only ever take access away. */
  deny: string[];
}

const MAX_FILE_BYTES = 64_000_000;
/** Each is a command that the CLI runs. */
export const LOGIN_HELPERS = [
  ...["apiKeyHelper", "customHeadersHelper", "proxyAuthHelper"],
  ...["awsAuthRefresh", "awsCredentialExport", "gcpAuthRefresh"],
];
const PROVIDER_KEYS = [...LOGIN_HELPERS, "otelHeadersHelper", "model"];

export function userFolder(env: Env = process.env): string {
  return env.CLAUDE_CONFIG_DIR || join(homeDirectory(env), ".claude");
}

/** The CLI too goes on without a file that it cannot parse. */
export function readJson(path: string): unknown {
  const read = readText(path, MAX_FILE_BYTES);
  return read.ok ? jsonIn(read.content) : undefined;
}

export function textRecord(value: unknown): Record<string, string> {
  const entries = isPayload(value) ? Object.entries(value) : [];
  return Object.fromEntries(entries.flatMap(([key, item]) => (typeof item === "object" ? [] : [[key, String(item)]])));
}

/** Every value is checked, because one of the wrong type makes the CLI drop all of our settings without a word. */
export function readUserSettings(env: Env = process.env): UserSettings {
  const settings = readJson(join(userFolder(env), "settings.json"));
  return {
    provider: {
      ...Object.fromEntries(PROVIDER_KEYS.map((key) => [key, textAt(settings, key)])),
      modelOverrides: textRecord(valueAt(settings, "modelOverrides")),
    },
    env: { ...env, ...textRecord(valueAt(settings, "env")) },
    deny: textsAt(settings, "permissions", "deny"),
  };
}

/** Those added for every project, and those added privately for this one. */
export function readUserMcpServers(env: Env, cwd: string): Payload {
  const state = readJson(join(env.CLAUDE_CONFIG_DIR || homeDirectory(env), ".claude.json"));
  const scopes = [valueAt(state, "mcpServers"), valueAt(state, "projects", cwd, "mcpServers")];
  return Object.assign({}, ...scopes.filter(isPayload));
}

export function personalInstructionsPath(env: Env): string {
  return join(userFolder(env), "CLAUDE.md");
}

/** The model of a call that names none, as far as the user's settings tell. Without a setting the CLI takes Opus. */
export function defaultModel(baseEnv: Env = process.env): string {
  const { env, provider } = readUserSettings(baseEnv);
  const named = env.ANTHROPIC_MODEL || textAt(provider, "model") || "default";
  return named === "default" ? "opus" : named.replace(/\[1m\]$/, "");
}
