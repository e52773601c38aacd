// Runs a script from source, in a loopback-only network, once the pinned CLIs that it needs are in the cache.
// Usage: with-hosts.ts HOST[,HOST] SCRIPT [ARGUMENT...]

import { errorMessage } from "../packages/core/workspace-fs/src/index.js";
import { HOST_IDS, installHost } from "../packages/dev/scripted-model/src/index.js";
import { runOffline } from "./offline.js";

const [hosts = "", ...command] = process.argv.slice(2);

try {
  for (const host of HOST_IDS.filter((id) => hosts.split(",").includes(id)))
    await installHost(host, (specifier) => console.error(`Installing ${specifier} into .cache, once`));
  process.exitCode = runOffline([process.execPath, ...process.execArgv, ...command]);
} catch (error) {
  console.error(errorMessage(error));
  process.exitCode = 1;
}
