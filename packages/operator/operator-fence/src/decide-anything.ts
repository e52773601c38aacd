import { decideWith } from "./decide.js";
import { realDisk } from "./disk.js";
import type { FencePolicy } from "./policy.js";
import { parse } from "./shell/bash-parser.js";
import { parsePlain } from "./shell/plain.js";
import type { Decision, Disk, ToolCall } from "./types.js";

/** Allows a call, or refuses it with what to do instead. It only looks at the disk, and runs nothing. */
export function decide(policy: FencePolicy, call: ToolCall, disk: Disk = realDisk): Decision {
  return decideWith((source) => parsePlain(source) ?? parse(source), policy, call, disk);
}
