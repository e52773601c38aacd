import { HOST_IDS, installHost } from "../packages/scripted-model/src/index.js";
import { errorMessage } from "../packages/workspace-fs/src/index.js";
import { runOffline } from "./offline.js";

try {
  for (const host of HOST_IDS) await installHost(host, (specifier) => console.error(`Installing ${specifier}`));
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "--project", "hosts"];
  process.exitCode = runOffline([process.execPath, ...vitest, ...process.argv.slice(2)]);
} catch (error) {
  console.error(errorMessage(error));
  process.exitCode = 1;
}
