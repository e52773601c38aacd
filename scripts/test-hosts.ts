import { VERDACCIO } from "../apps/release/src/verdaccio.js";
import { HOST_IDS, installHost, installOnce } from "../packages/dev/scripted-model/src/index.js";
import { FORGE_PROGRAMS, installFromCondaForge } from "../packages/dev/test-kit/src/index.js";
import { NEWER_NODE } from "../packages/operator/operator-lab/test/newer-node.js";
import { installThenRunOffline } from "./offline.js";

const announce = (specifier: string): void => console.error(`Installing ${specifier}`);

async function install(): Promise<void> {
  for (const host of HOST_IDS) await installHost(host, announce);
  await installOnce(VERDACCIO.specifier, VERDACCIO.directory, announce);
  installFromCondaForge(FORGE_PROGRAMS);
  installFromCondaForge(NEWER_NODE);
}

await installThenRunOffline(install, ["node_modules/vitest/vitest.mjs", "run", "--project", "hosts"]);
