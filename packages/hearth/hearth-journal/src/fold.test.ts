import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { foldSession } from "./fold.js";
import { isUnfinished } from "./session.js";

const fold = (entries) =>
  foldSession(
    "k",
    entries.map((entry, index) => ({ v: 1, t: index + 1, by: "me", ...entry })),
  );
const some = (...values) => fc.constantFrom(...values);
const kind = (name, fields = {}) => fc.record({ kind: fc.constant(name), ...fields });

const entry = fc.oneof(
  kind("request", { text: some("a", "b") }),
  kind("files", { files: fc.array(fc.record({ path: some("a", "b", "c") })), bySubagent: fc.boolean() }),
  kind("command", { text: some("x", "y"), state: some("running", "returned", "failed") }),
  kind("subagent", {
    call: some("c1", "c2", undefined),
    id: some("i1", "i2", undefined),
    state: some("running", "failed", undefined),
  }),
  kind("turnEnd", { running: some([], ["i1"], undefined) }),
  kind("session", { source: some("new", "resume"), process: some(undefined, { pid: 1 }, { pid: 2 }) }),
  kind("failure", { cause: some("limit") }),
  kind("end", { deliberate: fc.boolean() }),
  kind("cancel"),
  kind("wake"),
);
const holds = (check) =>
  fc.assert(fc.property(fc.array(entry, { maxLength: 40, size: "max" }), check), { seed: 2, numRuns: 400 });

describe("foldSession", () => {
  it("keeps every request, and every file once", () => {
    holds((entries) => {
      const { files, requests } = fold(entries);
      expect(new Set(files.keys())).toEqual(
        new Set(entries.flatMap((each) => each.files ?? []).map(({ path }) => path)),
      );
      expect(requests.map(({ text }) => text)).toEqual(
        entries.filter((each) => each.kind === "request").map(({ text }) => text),
      );
    });
  });

  it("is finished by a turn's end with nothing running, and unfinished by a request, whatever came before", () => {
    holds((entries) => {
      const ended = fold([...entries, { kind: "turnEnd", running: [] }, { kind: "end" }]);
      expect([isUnfinished(ended), ended.requests.some(({ state }) => state === "open")]).toEqual([false, false]);
      expect(isUnfinished(fold([...entries, { kind: "request" }, { kind: "end" }]))).toBe(true);
    });
  });

  it("joins a subagent's pieces in any order after its dispatch", () => {
    const pieces = [
      { kind: "subagent", id: "i", type: "scout" },
      { kind: "subagent", call: "c", id: "i", output: "out" },
      { kind: "subagent", id: "i", state: "finished", outcome: "ok" },
    ];
    fc.assert(
      fc.property(fc.shuffledSubarray(pieces, { minLength: 3 }), (order) => {
        expect(fold([{ kind: "subagent", call: "c", brief: "Audit" }, ...order]).subagents).toMatchObject([
          { id: "i", brief: "Audit", type: "scout", state: "finished", outcome: "ok", output: "out" },
        ]);
      }),
      { seed: 3, numRuns: 30 },
    );
  });

  it("says so when it had to guess which id belongs to which dispatch", () => {
    const dispatches = ["c1", "c2"].map((call) => ({ kind: "subagent", call, brief: call }));
    const starts = ["i1", "i2"].map((id) => ({ kind: "subagent", id }));
    expect(fold([...dispatches, ...starts]).subagents).toMatchObject([
      { brief: "c1", id: "i1", idIsGuessed: true },
      { brief: "c2", id: "i2", idIsGuessed: true },
    ]);
    const linked = fold([...dispatches, ...starts, { kind: "subagent", call: "c1", id: "i2" }]).subagents;
    expect(linked.map(({ brief, id, idIsGuessed }) => [brief, id, idIsGuessed])).toEqual([
      ["c1", "i2", undefined],
      ["c2", "i1", undefined],
    ]);
  });
});
