import { WINDOWS_NODE } from "../apps/release/src/windows-node.js";
import { errorMessage } from "../packages/core/workspace-fs/src/index.js";
import { installFromCondaForge } from "../packages/dev/test-kit/src/index.js";
import { runOffline } from "./offline.js";

try {
  installFromCondaForge(WINDOWS_NODE);
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "--project", "windows"];
  process.exitCode = runOffline([process.execPath, ...vitest, ...process.argv.slice(2)]);
} catch (error) {
  console.error(errorMessage(error));
  process.exitCode = 1;
}
