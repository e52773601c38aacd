import type { Env } from "@pithead/workspace-fs";

/** The tokens of forges and trackers, and those that an Actions runner gives to its steps. */
const TOKEN_VARIABLE =
  /^(?:(?:GITHUB|GH)_(?:ENTERPRISE_)?TOKEN|(?:GITEA|FORGEJO)_TOKEN|JIRA_(?:API_)?TOKEN|ACTIONS_\w+_TOKEN)$/i;

/** For an agent, the lab and all else that a ticket's text can steer. */
export function withoutForgeTokens(env: Env): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !TOKEN_VARIABLE.test(name)));
}

export function forgeTokensIn(env: Env): string[] {
  return Object.entries(env).flatMap(([name, value]) => (value && TOKEN_VARIABLE.test(name) ? [value] : []));
}
