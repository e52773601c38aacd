import { VERDACCIO } from "../apps/release/src/verdaccio.js";
import { errorMessage } from "../packages/core/workspace-fs/src/index.js";
import { HOST_IDS, installHost, installOnce } from "../packages/dev/scripted-model/src/index.js";
import { FORGE_PROGRAMS, installFromCondaForge } from "../packages/dev/test-kit/src/index.js";
import { NEWER_NODE } from "../packages/operator/operator-lab/test/newer-node.js";
import { runOffline } from "./offline.js";

const announce = (specifier: string): void => console.error(`Installing ${specifier}`);

try {
  for (const host of HOST_IDS) await installHost(host, announce);
  await installOnce(VERDACCIO.specifier, VERDACCIO.directory, announce);
  installFromCondaForge(FORGE_PROGRAMS);
  installFromCondaForge(NEWER_NODE);
  const vitest = ["node_modules/vitest/vitest.mjs", "run", "--project", "hosts"];
  process.exitCode = runOffline([process.execPath, ...vitest, ...process.argv.slice(2)]);
} catch (error) {
  console.error(errorMessage(error));
  process.exitCode = 1;
}
