import { withThrowaway as withCopy } from "@pithead/worktrees";
import type { Bench } from "../command.js";
import type { LabOptions } from "../types.js";
import { furnitureOf, requireSetup } from "./prepare.js";

export interface Contents {
  commit: string;
  /** Files to take from another tree instead. */
  overlay?: { tree: string; paths: readonly string[] };
}

/** Lends a worktree in which `setup` has run. If this process is killed, `stopOrphans` removes it. */
export function withThrowaway<Value>(
  lab: LabOptions,
  contents: Contents,
  use: (bench: Bench) => Promise<Value>,
): Promise<Value> {
  const options = { ...contents, ...furnitureOf(lab), stateDirectory: lab.stateDirectory };
  return withCopy(lab, options, async ({ root }) => {
    const bench = { ...lab, root };
    await requireSetup(bench);
    return use(bench);
  });
}
