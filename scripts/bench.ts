// Installs what the benchmarks run, then runs them in a loopback-only network.

import { installHost } from "../packages/dev/scripted-model/src/index.js";
import { FORGE_PROGRAMS, installFromCondaForge } from "../packages/dev/test-kit/src/index.js";
import { installThenRunOffline } from "./offline.js";

const suites = process.argv.slice(2);

async function install(): Promise<void> {
  for (const host of ["claude-code", "codex"] as const)
    await installHost(host, (specifier) => console.error(`Installing ${specifier} into .cache, once`));
  if (suites.length === 0 || suites.includes("forge")) installFromCondaForge(FORGE_PROGRAMS);
}

await installThenRunOffline(install, [...process.execArgv, "apps/bench/src/main.ts"]);
