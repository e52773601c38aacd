import { spawnSync } from "node:child_process";
import { errorMessage } from "../packages/core/workspace-fs/src/index.js";

const LOOPBACK_UP = ["sh", "-c", 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', "sh"];
const PASSED_ON = ["PATH", "TERM", "NO_COLOR", "CI", "SystemRoot", "PITHEAD_TEST_REPORT"];

function namespacePrefix(): string[] | undefined {
  const flags = process.getuid?.() === 0 ? "-n" : "-rn";
  const works = spawnSync("unshare", [flags, ...LOOPBACK_UP, "true"]).status === 0;
  return works ? ["unshare", flags, ...LOOPBACK_UP] : undefined;
}

/**
 * Runs a command with an allow-listed environment, in a network that holds only loopback. Returns its exit code.
 * Where the system has no network namespaces it says so and goes on, except in CI.
 */
function runOffline(command: [string, ...string[]]): number {
  const prefix = namespacePrefix();
  if (!prefix) {
    console.error("No loopback-only network here: that needs Linux with unshare and iproute2.");
    if (process.env.CI) return 1;
    console.error("The agent CLIs still get a scratch home, dummy keys and a model on loopback.");
  }
  const env = {
    ...Object.fromEntries(PASSED_ON.map((name) => [name, process.env[name]])),
    LANG: "C.UTF-8",
    PITHEAD_NETWORK: prefix ? "loopback" : "open",
  };
  const [file = command[0], ...args] = [...(prefix ?? []), ...command];
  return spawnSync(file, args, { env, stdio: "inherit" }).status ?? 1;
}

/** Lets `install` use the network, then runs Node offline with `args` and this script's own arguments. */
export async function installThenRunOffline(install: () => unknown, args: readonly string[]): Promise<void> {
  try {
    await install();
    process.exitCode = runOffline([process.execPath, ...args, ...process.argv.slice(2)]);
  } catch (error) {
    console.error(errorMessage(error));
    process.exitCode = 1;
  }
}
