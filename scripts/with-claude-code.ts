// Runs a script from source, in a loopback-only network, once the pinned Claude Code is in the cache.

import { installHost } from "../packages/dev/scripted-model/src/index.js";
import { installThenRunOffline } from "./offline.js";

await installThenRunOffline(
  () => installHost("claude-code", (specifier) => console.error(`Installing ${specifier} into .cache, once`)),
  process.execArgv,
);
