import { runOffline } from "./offline.js";

const vitest = ["node_modules/vitest/vitest.mjs", "run", "--project", "hosts", "--passWithNoTests"];
process.exitCode = runOffline([process.execPath, ...vitest, ...process.argv.slice(2)]);
