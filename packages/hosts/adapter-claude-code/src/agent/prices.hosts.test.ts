import { costOf, priceOf } from "@pithead/agent-kit";
import { callAgent } from "@pithead/scripted-model/agent-suite";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { claudeCodeAgent as agent } from "../agent.js";

test.each([undefined, "fable", "best", "opus", "opusplan", "sonnet", "haiku", "claude-sonnet-5-6", "claude-opus-4-7"])(
  "our price for the model %s gives the CLI's own figure",
  async (model) => {
    const scratch = testScratch();
    const usage = { input: 7000, output: 5000, cacheRead: 30_000, cacheWrite: 2000 };

    const { result } = await callAgent(agent, scratch, [{ text: "Done.", usage }], { model, cacheLifetime: "5m" });

    expect(costOf(usage, priceOf(agent.resolveModel({ model, env: scratch.env })))).toBeCloseTo(
      result.sessionCostUsd,
      5,
    );
  },
);
