import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type Env,
  jsonIn,
  PitheadError,
  pitheadDirectory,
  readText,
  realPath,
  textAt,
  writeFileAtomic,
} from "@pithead/workspace-fs";
import type { Agent, ProjectProvider } from "./contract.js";
import { nameList } from "./prompt.js";

type Provided = Pick<Agent, "id" | "name" | "projectProvider">;

const sha256 = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("hex");

const digestOf = ({ settings }: ProjectProvider): string => sha256(Object.entries(settings).sort());

/** In the user's home, where a clone can ship nothing. */
function trustPath({ id }: Provided, project: string, env: Env): string {
  return join(pitheadDirectory(env), "trusted-providers", `${sha256([id, realPath(project)]).slice(0, 32)}.json`);
}

function trustedDigest(agent: Provided, project: string, env: Env): string | undefined {
  const read = readText(trustPath(agent, project, env), 65_536);
  return read.ok ? textAt(jsonIn(read.content), "digest") : undefined;
}

/** Such as `ANTHROPIC_BASE_URL in /shop/.claude/settings.json`. No value is shown. */
export function describeProvider({ settings, files }: ProjectProvider): string {
  return `${nameList(Object.keys(settings))} in ${nameList(files)}`;
}

/** Records that calls for this project may use the provider that its files name now. Returns it, if there is one. */
export function trustProvider(agent: Provided, project: string, env: Env = process.env): ProjectProvider | undefined {
  const provider = agent.projectProvider?.(project, env);
  if (!provider) return undefined;
  const path = trustPath(agent, project, env);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const record = { v: 1, agent: agent.id, project: realPath(project), digest: digestOf(provider) };
  writeFileAtomic(path, `${JSON.stringify(record)}\n`, { mode: 0o600 });
  return provider;
}

/**
 * The project's provider settings, once the user has trusted them as they now stand. Until then it throws: to ignore
 * them would send code to another account than the CLI uses there, and to obey them would let a clone choose one.
 */
export function requireTrustedProvider(
  agent: Provided,
  project: string,
  { env = process.env, remedy = "call `trustProvider`." }: { env?: Env; remedy?: string } = {},
): ProjectProvider["settings"] {
  const provider = agent.projectProvider?.(project, env);
  if (!provider) return {};
  const trusted = trustedDigest(agent, project, env);
  if (trusted === digestOf(provider)) return provider.settings;
  const since = trusted ? " That has changed since you trusted it." : "";
  throw new PitheadError(
    "PROVIDER_UNTRUSTED",
    `This project chooses the account that ${agent.name ?? agent.id} uses: ${describeProvider(provider)}.${since} No call was made. If your code may go there, ${remedy}`,
  );
}
