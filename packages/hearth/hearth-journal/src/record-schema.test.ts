import fc from "fast-check";
import { expect, it } from "vitest";
import { recordBodies } from "./record-schema.js";
import * as generated from "./records.generated.js";

const predicates = { ...generated };
const VALID = {
  session: { host: "h", hostName: "H", id: "1", source: "new", attended: true, process: { pid: 1, boot: "b" } },
  files: { files: [{ path: "a", size: 1, gone: false }], began: 2 },
  command: { text: "t", state: "failed", failedTests: { names: ["n"], count: 1 } },
  end: { failure: { cause: "limit", detail: "d" } },
  told: { subagents: [1], heirs: [{ session: "s", at: 1 }] },
};

const pathsIn = (value) =>
  typeof value === "object"
    ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((rest) => [key, ...rest])])
    : [];

it.each(Object.entries(VALID))(
  "the generated check of a %s line agrees with zod, whatever is damaged",
  (kind, valid) => {
    const other = fc.constantFrom(undefined, null, 1, Number.NaN, "failed", "", true, [], [null], {}, { path: "b" });
    expect(predicates[`${kind}Body`](valid)).toBe(true);
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(valid)), other, (path, value) => {
        const damaged = structuredClone(valid);
        path.slice(0, -1).reduce((parent, key) => parent[key], damaged)[path.at(-1)] = value;
        expect(predicates[`${kind}Body`](damaged)).toBe(recordBodies[kind].safeParse(damaged).success);
      }),
      { seed: 3, numRuns: 300 },
    );
  },
);
