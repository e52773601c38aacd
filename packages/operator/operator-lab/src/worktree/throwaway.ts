import { withThrowaways as withCopies } from "@pithead/worktrees/internal";
import type { Bench } from "../command.js";
import type { LabOptions } from "../types.js";
import { furnitureOf, requireSetup } from "./prepare.js";

export interface Contents {
  commit: string;
  /** Files to take from another tree instead. */
  overlay?: { tree: string; paths: readonly string[] };
}

export type Lend = <Value>(contents: Contents, use: (bench: Bench) => Promise<Value>) => Promise<Value>;

/** Lends worktrees in which `setup` has run, one after the other. If this process is killed, `stopOrphans` removes them. */
export function withThrowaways<Value>(
  lab: LabOptions,
  work: (lend: Lend) => Promise<Value>,
  firstCommit?: string,
): Promise<Value> {
  const { stateDirectory } = lab;
  return withCopies(
    lab,
    (lendCopy) =>
      work((contents, use) =>
        lendCopy({ ...contents, ...furnitureOf(lab), stateDirectory }, async ({ root }) => {
          const bench = { ...lab, root };
          await requireSetup(bench);
          return use(bench);
        }),
      ),
    firstCommit === undefined ? undefined : { commit: firstCommit, stateDirectory },
  );
}

export function withThrowaway<Value>(
  lab: LabOptions,
  contents: Contents,
  use: (bench: Bench) => Promise<Value>,
): Promise<Value> {
  return withThrowaways(lab, (lend) => lend(contents, use));
}
