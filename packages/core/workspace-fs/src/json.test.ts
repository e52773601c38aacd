import fc from "fast-check";
import { expect, test } from "vitest";
import { isJsonObject, jsonIn, maskSecretsIn } from "./index.js";

test("jsonIn reads back whatever was stringified", () => {
  fc.assert(
    fc.property(fc.json(), (text) => {
      expect(jsonIn(text)).toEqual(JSON.parse(text));
    }),
    { seed: 1 },
  );
});

test.each(["", '{"torn":', "{} {}", 7, null, undefined])("jsonIn finds no value in %j", (text) => {
  expect(jsonIn(text)).toBeUndefined();
});

test("only an object is a JSON object", () => {
  expect([{}, [], null, "{}", 0, undefined].filter(isJsonObject)).toEqual([{}]);
});

test("maskSecretsIn masks strings at any depth, in a copy", () => {
  const record = { exit: 1, steps: [{ command: "DB_PASSWORD=hunter npm start" }] };
  expect(maskSecretsIn(record)).toEqual({ exit: 1, steps: [{ command: "DB_PASSWORD=[masked] npm start" }] });
  expect(record.steps[0].command).toContain("hunter");
});
