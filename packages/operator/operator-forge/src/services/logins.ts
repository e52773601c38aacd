import { withoutForgeTokens } from "@pithead/operator-loop/internal";
import { type Env, PitheadError } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import type { RepositoryAddress } from "./types.js";

export interface Token {
  value?: string;
  source: string;
}

const asUrl = (text: string): URL | undefined => {
  const whole = text.includes("://") ? text : `https://${text}`;
  return URL.canParse(whole) ? new URL(whole) : undefined;
};

const firstOf = (env: Env, ...names: string[]): string | undefined =>
  names.map((name) => env[name]?.trim()).find(Boolean);

async function ghToken(host: string, env: Env): Promise<string | undefined> {
  const options = { env: withoutForgeTokens(env), timeoutMs: 20_000 };
  const result = await runProcess(["gh", "auth", "token", "--hostname", host], options).catch(() => undefined);
  return result?.exitCode === 0 ? result.stdout.trim() : undefined;
}

/**
 * A variable does not say which host its token is for. It is taken to be the one that another variable names, or else
 * the project's own forge, if that is of the token's kind.
 */
export async function forgeToken(
  { kind, site }: RepositoryAddress,
  own: RepositoryAddress | undefined,
  env: Env,
): Promise<Token> {
  const { host } = new URL(site);
  const isGithub = kind === "github";
  const named = firstOf(env, ...(isGithub ? ["GH_HOST", "GITHUB_SERVER_URL"] : ["GITEA_SERVER_URL"]));
  const ownSite = own && (own.kind === "github") === isGithub ? own.site : undefined;
  const home = asUrl(named ?? ownSite ?? (isGithub ? "github.com" : ""))?.host;
  const fromEnv = (...names: string[]): string | undefined => (home === host ? firstOf(env, ...names) : undefined);
  if (!isGithub) {
    const names = kind === "forgejo" ? ["FORGEJO_TOKEN", "GITEA_TOKEN"] : ["GITEA_TOKEN"];
    return {
      value: fromEnv(...names),
      source: home === host ? "GITEA_TOKEN" : `GITEA_TOKEN and GITEA_SERVER_URL=${site}`,
    };
  }
  const enterprise = host === "github.com" ? [] : ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"];
  const value = fromEnv(...enterprise, "GITHUB_TOKEN", "GH_TOKEN") ?? (await ghToken(host, env));
  return {
    value,
    source: `${home === host ? "GITHUB_TOKEN or " : ""}the login of \`gh auth login --hostname ${host}\``,
  };
}

export function jiraSite(env: Env): string | undefined {
  return asUrl(firstOf(env, "JIRA_BASE_URL", "JIRA_URL", "JIRA_HOST") ?? "")?.origin;
}

export function jiraToken(site: string, env: Env): Token {
  const source = `JIRA_API_TOKEN, with JIRA_USER_EMAIL and JIRA_BASE_URL=${site}`;
  const token = jiraSite(env) === site ? firstOf(env, "JIRA_API_TOKEN", "JIRA_TOKEN") : undefined;
  const user = firstOf(env, "JIRA_USER_EMAIL", "JIRA_EMAIL", "JIRA_USERNAME");
  if (token && !user) throw new PitheadError("FORGE_LOGIN", "Jira's token needs its account. Set JIRA_USER_EMAIL.");
  return { value: token && Buffer.from(`${user}:${token}`).toString("base64"), source };
}
