import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { turnOpening } from "./request.js";

const asked = (text) => ({ type: "USER_INPUT", content: `<USER_REQUEST>\n${text}\n</USER_REQUEST>\n<NOTES>x</NOTES>` });
const answer = { type: "PLANNER_RESPONSE", content: 'I saw "USER_INPUT" in a file.' };

test.each([
  ["the last request", [asked("One"), answer, asked("Two")], undefined, { kind: "request", text: "Two" }],
  ["no request when the last was answered", [asked("One"), answer], "One", { kind: "wake" }],
  ["the payload's when the transcript lags", [asked("One"), answer], "Two", { kind: "request", text: "Two" }],
  ["no request from an empty transcript", [], undefined, { kind: "wake" }],
])("a turn opens with %s", (_, steps, lastUserInput, event) => {
  const scratch = testScratch({ "steps.jsonl": steps.map((step) => `${JSON.stringify(step)}\r\n`).join("") });
  expect(turnOpening({ transcriptPath: scratch.path("steps.jsonl"), lastUserInput })).toEqual(event);
});
