import { expect, test } from "vitest";
import * as z from "zod";
import { defineTool } from "./define.js";

const schema = z.object({ mode: z.enum(["off", "on"]).default("on"), text: z.string().optional() });

test.each([
  [{ mod: "global-only" }, "The rule for mod matches no key"],
  [{ mode: { quieten: ["off"] } }, "all of its values"],
  [{ text: { quieten: "smaller" } }, "all of its values"],
])("the rules %j, which would protect nothing, are refused", (rules, message) => {
  expect(() => defineTool({ name: "t", schema, rules })).toThrow(message);
});

test("a key must have a value when no file sets it", () => {
  expect(() => defineTool({ name: "t", schema: z.object({ a: z.object({ b: z.int() }) }) })).toThrow(
    "a.b needs a .default()",
  );
});

test.each([
  [z.int(), "a whole number"],
  [z.int().min(0), "a whole number of at least 0"],
  [z.number().positive().max(9), "a number above 0 and up to 9"],
  [z.string().min(1).max(9), "non-empty text of up to 9 characters"],
  [z.union([z.literal("all"), z.array(z.boolean())]), "all or a JSON list, each item true or false"],
])("accepted values are put in words: %#", (key, accepted) => {
  expect(defineTool({ name: "t", schema: z.object({ key: key.optional() }) }).keys.key.accepted).toBe(accepted);
});
