// Installs what the benchmarks run, then runs them in a loopback-only network.

import { errorMessage } from "../packages/core/workspace-fs/src/index.js";
import { installHost } from "../packages/dev/scripted-model/src/index.js";
import { FORGE_PROGRAMS, installFromCondaForge } from "../packages/dev/test-kit/src/index.js";
import { runOffline } from "./offline.js";

const suites = process.argv.slice(2);

try {
  for (const host of ["claude-code", "codex"] as const)
    await installHost(host, (specifier) => console.error(`Installing ${specifier} into .cache, once`));
  if (suites.length === 0 || suites.includes("forge")) installFromCondaForge(FORGE_PROGRAMS);
  process.exitCode = runOffline([process.execPath, ...process.execArgv, "apps/bench/src/main.ts", ...suites]);
} catch (error) {
  console.error(errorMessage(error));
  process.exitCode = 1;
}
