// Loads coalface into OpenCode. To remove it, run: coalface uninstall opencode
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";

const bundle = join(homedir(), ".pithead/tools/coalface/hooks/opencode.cjs");

export const coalface = async (input) => (existsSync(bundle) ? createRequire(bundle)(bundle).plugin(input) : {});
