import { join } from "node:path";
import { type AgentCall, type ProjectProvider, requireTrustedProvider, variablesSet } from "@pithead/agent-kit";
import { textAt, valueAt } from "@pithead/host-kit/hook";
import { type Env, shellQuote } from "@pithead/workspace-fs";
import { LOGIN_HELPERS, readJson, readUserSettings, textRecord, type UserSettings } from "./user-settings.js";

const ACCOUNT =
  /^(ANTHROPIC_(?!\w*MODEL|BETAS$)\w+|CLAUDE_CODE_(USE_(BEDROCK|VERTEX|FOUNDRY|MANTLE|ANTHROPIC_AWS)|OAUTH_\w+|SKIP_\w+_AUTH))$/;
/** With no cloud chosen, these are the project's own business. */
const CLOUD =
  /^(AWS_\w+|AZURE_\w+|CLOUD_ML_REGION|VERTEX_\w+|GOOGLE_(APPLICATION_CREDENTIALS|CLOUD_PROJECT)|GCLOUD_PROJECT)$/;
/** They choose no account, but one that is chosen may not work without them. */
const COMPANIONS = /^(model|ANTHROPIC_\w+|CLAUDE_CODE_CLIENT_\w+|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS)$/;
const CLOUDS = ["CLAUDE_CODE_USE_BEDROCK", "CLAUDE_CODE_USE_VERTEX", "CLAUDE_CODE_USE_FOUNDRY"];
const KEYS = [...LOGIN_HELPERS, "model"];

export const isOn = (env: Env, variable: string): boolean => /^(1|true|yes|on)$/i.test(env[variable] ?? "");

export const usesCloud = (env: Env): boolean => CLOUDS.some((variable) => isOn(env, variable));

export function loginVariables(env: Env): string[] {
  return [...variablesSet(env, ACCOUNT), ...(usesCloud(env) ? variablesSet(env, CLOUD) : [])];
}

/** Variables and keys side by side: no key is in capitals. */
function settingsIn(file: string): [name: string, value: string][] {
  const settings = readJson(file);
  const variables = Object.entries(textRecord(valueAt(settings, "env"))).filter(([name]) => !KEYS.includes(name));
  return [
    ...variables,
    ...KEYS.flatMap((key) => [textAt(settings, key) ?? []].flat().map((value): [string, string] => [key, value])),
  ];
}

export function projectProvider(project: string, env?: Env): ProjectProvider | undefined {
  const user = readUserSettings(env);
  // The later file outranks the earlier.
  const files = ["settings.json", "settings.local.json"].map((name) => join(project, ".claude", name));
  const found = new Map(files.flatMap((file) => settingsIn(file).map(([name, value]) => [name, { value, file }])));
  const values = Object.fromEntries([...found].map(([name, { value }]) => [name, value]));
  const cloud = usesCloud({ ...user.env, ...values });
  const chooses = (name: string): boolean =>
    LOGIN_HELPERS.includes(name) || ACCOUNT.test(name) || (cloud && CLOUD.test(name));
  const usual = (name: string): string => (KEYS.includes(name) ? textAt(user.provider, name) : user.env[name]) ?? "";
  const names = [...found.keys()].filter((name) => chooses(name) || COMPANIONS.test(name));
  if (!names.some((name) => chooses(name) && values[name] !== usual(name))) return undefined;
  return {
    files: files.filter((file) => names.some((name) => found.get(name)?.file === file)),
    settings: Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name))),
  };
}

/** The user's settings with the project's provider laid over them. Throws while that is not trusted. */
export function settingsFor({ env, project }: Pick<AgentCall, "env" | "project">): UserSettings {
  const user = readUserSettings(env);
  if (project === undefined) return user;
  const agent = { id: "claude-code", name: "Claude Code", projectProvider };
  const entries = Object.entries(requireTrustedProvider(agent, project, { env }));
  // A helper's path may be relative, and a call is seldom made in the project itself.
  const keys = entries
    .filter(([name]) => KEYS.includes(name))
    .map(([name, value]) => [name, name === "model" ? value : `cd ${shellQuote(project)} && ${value}`]);
  return {
    ...user,
    provider: { ...user.provider, ...Object.fromEntries(keys) },
    env: { ...user.env, ...Object.fromEntries(entries.filter(([name]) => !KEYS.includes(name))) },
  };
}
