import { chmodSync } from "node:fs";
import { join } from "node:path";
import { pinnedVersion } from "@pithead/scripted-model";
import { repositoryPath, writeTree } from "@pithead/test-kit";
import { readRecords, shellQuote } from "@pithead/workspace-fs";
import type { Cue, Story } from "./story.js";

export interface StandIn {
  /** The program. Its folder can go on a PATH. */
  path: string;
  /** Every call that began, in order. */
  calls(): (Cue & { pid: number; args: string[] })[];
}

/** Writes a `claude` into `folder` that speaks the CLI's stream and tells the story, with no fence. Call it again to change the story. */
export function standInClaude(folder: string, story: Story): StandIn {
  const program = repositoryPath("packages/scripted-ticket/src/stand-in.mjs");
  const words = [process.execPath, program, folder, pinnedVersion("claude-code")];
  const path = join(folder, "claude");
  writeTree(folder, {
    "story.json": JSON.stringify(story),
    claude: `#!/bin/sh\nexec ${words.map((word) => shellQuote(word, "linux")).join(" ")} "$@"\n`,
  });
  chmodSync(path, 0o755);
  return { path, calls: () => readRecords(join(folder, "calls.jsonl")).records as ReturnType<StandIn["calls"]> };
}
