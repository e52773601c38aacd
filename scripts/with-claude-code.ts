// Runs a script from source, in a loopback-only network, once the pinned Claude Code is in the cache.

import { errorMessage } from "../packages/core/workspace-fs/src/index.js";
import { installHost } from "../packages/dev/scripted-model/src/index.js";
import { runOffline } from "./offline.js";

try {
  await installHost("claude-code", (specifier) => console.error(`Installing ${specifier} into .cache, once`));
  process.exitCode = runOffline([process.execPath, ...process.execArgv, ...process.argv.slice(2)]);
} catch (error) {
  console.error(errorMessage(error));
  process.exitCode = 1;
}
