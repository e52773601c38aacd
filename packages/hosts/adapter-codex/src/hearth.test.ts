import { expect, test } from "vitest";
import { payloads } from "../test/fixtures/payloads.json";
import { codexHearth } from "./hearth.js";

const afterTool = (payload) => codexHearth.events({ event: "PostToolUse", payload, env: {} });

test("a patch that moves one file and deletes another names all three paths", () => {
  expect(afterTool(payloads["PostToolUse-apply_patch-2"])).toMatchObject([
    { kind: "files", paths: ["src/cart.js", "src/basket.js", "README.md"] },
  ]);
});

test("a wait tells how each subagent ended, and nothing of one that goes on", () => {
  const status = { a: { completed: "Wrote notes." }, b: { errored: "401" }, c: "running" };
  expect(afterTool({ tool_name: "multi_agent_v1wait_agent", tool_response: JSON.stringify({ status }) })).toEqual([
    { kind: "subagent", id: "a", state: "finished", outcome: "Wrote notes." },
    { kind: "subagent", id: "b", state: "failed", outcome: "401" },
  ]);
});
