// Loads coalhearth into OpenCode. To remove it, run: coalhearth uninstall opencode
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";

const bundle = join(homedir(), ".pithead/tools/coalhearth/hooks/opencode.cjs");

export const coalhearth = async (input) => (existsSync(bundle) ? createRequire(bundle)(bundle).plugin(input) : {});
