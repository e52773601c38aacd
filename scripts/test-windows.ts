import { WINDOWS_NODE } from "../apps/release/src/windows-node.js";
import { installFromCondaForge } from "../packages/dev/test-kit/src/index.js";
import { installThenRunOffline } from "./offline.js";

await installThenRunOffline(
  () => installFromCondaForge(WINDOWS_NODE),
  ["node_modules/vitest/vitest.mjs", "run", "--project", "windows"],
);
