import { chmodSync } from "node:fs";
import { join } from "node:path";
import { pinnedVersion } from "@pithead/scripted-model";
import { repositoryPath, writeTree } from "@pithead/test-kit";
import { readRecords, shellQuote } from "@pithead/workspace-fs";
import { CLEAN_REVIEW, type Cue, type Story } from "./story.js";

/** In the shell, which starts far faster than Node. */
const PROBE_ANSWERS = `case "$*" in
  --version) echo "${pinnedVersion("claude-code")} (stand-in)"; exit;;
  *" auth status") echo '{"authMethod":"api_key"}'; exit;;
  *" sandbox status") echo '{"enabled":false,"unavailableReason":"the stand-in has none"}'; exit;;
esac`;

export interface StandIn {
  /** The program. Its folder can go on a PATH. */
  path: string;
  /** Every call that began, in order. */
  calls(): (Cue & { pid: number; args: string[] })[];
}

/** Writes a `claude` into `folder` that speaks the CLI's stream and tells the story, with no fence. Call it again to change the story. */
export function standInClaude(folder: string, story: Story): StandIn {
  const program = repositoryPath("packages/dev/scripted-ticket/src/stand-in.mjs");
  const words = [process.execPath, program, folder];
  const path = join(folder, "claude");
  writeTree(folder, {
    "story.json": JSON.stringify({ ...story, "^REVIEW": story["^REVIEW"] ?? CLEAN_REVIEW }),
    claude: `#!/bin/sh\n${PROBE_ANSWERS}\nexec ${words.map((word) => shellQuote(word, "linux")).join(" ")} "$@"\n`,
  });
  chmodSync(path, 0o755);
  return { path, calls: () => readRecords(join(folder, "calls.jsonl")).records as ReturnType<StandIn["calls"]> };
}
