import { type AgentProbe, inCallFolder, type ProbeOptions, probeVersion } from "@pithead/agent-kit";
import { textAt, valueAt } from "@pithead/host-kit/hook";
import { jsonIn, oneLine } from "@pithead/workspace-fs";
import { type ProcessOptions, runProcess } from "@pithead/workspace-fs/process";
import { EXECUTABLE } from "./launch.js";
import { loginVariables, settingsFor } from "./provider.js";

/** The release that every flag and setting of a call was checked against. */
const MINIMUM_VERSION = "2.1.358";
const BILLING = new Map<string | undefined, AgentProbe["billing"]>([
  ["claude.ai", "subscription"],
  ["oauth_token", "subscription"],
  ["api_key", "api-key"],
  ["api_key_helper", "api-key"],
  ["third_party", "provider"],
  ["none", "none"],
]);
const BUBBLEWRAP_TRIAL = [
  ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"],
  ...["--unshare-user", "--unshare-net", "--unshare-pid", "true"],
];

function billingOf(status: unknown, options: ProcessOptions): AgentProbe["billing"] {
  const billing = BILLING.get(textAt(status, "authMethod")) ?? "unknown";
  // A key outranks a plan's login, and a gateway's bearer token is reported as if it were one.
  const hasKey = textAt(status, "apiKeySource") ?? options.env?.ANTHROPIC_AUTH_TOKEN;
  return billing === "subscription" && hasKey ? "api-key" : billing;
}

async function sandboxOf(status: unknown, options: ProcessOptions): Promise<AgentProbe["sandbox"]> {
  if (valueAt(status, "enabled") !== true) {
    return { available: false, reason: textAt(status, "unavailableReason") ?? "Claude Code reports no sandbox here" };
  }
  if (process.platform !== "linux") return { available: true };
  // The CLI looks only for the programs. In many containers they are there, but may not make namespaces.
  const { exitCode, stderr } = await runProcess(["bwrap", ...BUBBLEWRAP_TRIAL], options);
  return exitCode === 0 ? { available: true } : { available: false, reason: `bubblewrap fails: ${oneLine(stderr)}` };
}

export async function probe(options: ProbeOptions = {}, project?: string): Promise<AgentProbe> {
  const found = await probeVersion(EXECUTABLE, MINIMUM_VERSION, options);
  // An older CLI would take a command that it does not know for a prompt.
  if (!found.newEnough)
    return { ...found, sandbox: { available: false, reason: `it needs Claude Code ${MINIMUM_VERSION}` } };
  const { provider, env } = settingsFor({ env: options.env, project });
  return inCallFolder(async (folder) => {
    const settings = folder.write("settings.json", JSON.stringify({ ...provider, sandbox: { enabled: true } }));
    const run: ProcessOptions = { env, cwd: folder.path, timeoutMs: 60_000 };
    const statusOf = async (topic: string): Promise<unknown> => {
      const args = ["--setting-sources", "", "--settings", settings, topic, "status"];
      return jsonIn((await runProcess([options.executable ?? EXECUTABLE, ...args], run)).stdout);
    };
    const billing = billingOf(await statusOf("auth"), run);
    return {
      ...found,
      billing,
      loginVariables: loginVariables(env),
      sandbox: await sandboxOf(await statusOf("sandbox"), run),
    };
  });
}
