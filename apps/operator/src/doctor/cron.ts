import { existsSync } from "node:fs";
import { type AgentProbe, type CliAgent, nameList } from "@pithead/agent-kit";
import type { Finding } from "@pithead/host-kit";
import { readInstallation } from "@pithead/operator-loop";
import { type Env, homeDirectory } from "@pithead/workspace-fs";
import { runProcess } from "@pithead/workspace-fs/process";
import { workingEnv } from "../agent.js";
import { finding, type Result } from "./findings.js";

const SETTING = /^[ \t]*(\w+)[ \t]*=[ \t]*(["']?)(.*?)\2[ \t]*$/gm;

/** What a run has when cron starts it: a few variables, those that the user's crontab sets, and the recorded PATH. */
export async function cronEnv(): Promise<Env> {
  const listed = await runProcess(["crontab", "-l"], { timeoutMs: 10_000 }).catch(() => undefined);
  const set = [...(listed?.stdout ?? "").matchAll(SETTING)].map(([, name, , value]) => [name, value]);
  const { LOGNAME, USER } = process.env;
  const basics = { HOME: homeDirectory(), LOGNAME, USER, SHELL: "/bin/sh", PATH: "/usr/bin:/bin" };
  return workingEnv({ ...basics, ...Object.fromEntries(set) });
}

export function cronPathsFinding(home: string): Finding {
  const { node, agent } = readInstallation(home) ?? {};
  const found = [node, agent].every((path) => path && existsSync(path));
  const advice = "Cron may not find node or your agent. Run: operator init";
  return finding("cron", found ? ["ok", "The paths that `init` recorded are there."] : ["warning", advice]);
}

/** Where the agents keep their logins, if not in the usual place. */
const FOLDER_VARIABLES = ["CLAUDE_CONFIG_DIR", "CODEX_HOME", "GEMINI_CLI_HOME", "COPILOT_HOME"];
const WHERE = "as NAME=value above the job in `crontab -e`";

/** Holds the login that cron would have against the one of this shell. */
export function cronLogin(
  { name, unattendedLogin }: CliAgent,
  here: AgentProbe,
  inCron: AgentProbe,
  platform: NodeJS.Platform = process.platform,
): Result {
  const lost = (here.loginVariables ?? []).filter((variable) => !inCron.loginVariables?.includes(variable));
  const effect = inCron.billing === "none" ? "is not logged in" : "has no login, or another account";
  if (lost.length > 0) {
    return ["warning", `Under cron, ${name} ${effect}: only your shell sets ${nameList(lost)}. Add each ${WHERE}.`];
  }
  const moved = FOLDER_VARIABLES.filter((variable) => process.env[variable]);
  const remedy = `${moved.length > 0 ? `set ${nameList(moved)}, or ` : ""}${unattendedLogin}, ${WHERE}`;
  if (inCron.billing !== here.billing && !inCron.loginVariables?.length)
    return ["warning", `Under cron, ${name} ${effect}. To give it one, ${remedy}.`];
  if (inCron.loginVariables?.length) return ["ok", `${name} finds ${nameList(inCron.loginVariables)} under cron too.`];
  // From a terminal the keychain is open, whatever the environment, so this cannot be tried.
  if (platform === "darwin")
    return ["warning", `If ${name} keeps its login in the keychain, cron may not reach it. Then ${remedy}.`];
  if (inCron.billing === "unknown")
    return ["warning", `${name} cannot say whether it is logged in under cron. If it is not, ${remedy}.`];
  return ["ok", `${name} has the same login under cron.`];
}
