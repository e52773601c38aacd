import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { cursorProtocol as protocol } from "./hook.js";

test("a session's end stands for a stop only where there was none", () => {
  const { env } = testScratch();
  const admit = (conversation_id, event, more) =>
    protocol.admit({ event, payload: { conversation_id, ...more }, env }, "lamp").map((call) => call.event);
  expect(admit("headless", "sessionEnd", { reason: "completed" })).toEqual(["stop", "sessionEnd"]);
  expect(admit("limited", "stop", { status: "error" })).toEqual(["stop"]);
  expect(admit("limited", "sessionEnd", { reason: "completed" })).toEqual(["sessionEnd"]);
});

test("at its permission gate only a dispatch is approved", () => {
  const reply = (tool_name) => protocol.reply({ event: "PreToolUse", payload: { tool_name }, env: {} }, "");
  expect([reply("Task"), reply("Shell"), reply("Write")]).toEqual(['{"permission":"allow"}', "", ""]);
});
