import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { parseHelp } from "../src/interface/commands.js";
import { listKeys } from "../src/interface/keys.js";
import { LISTINGS, recordedEntries } from "../src/interface/listing.js";
import { signatureReader } from "../src/interface/signatures.js";

test.each(Object.keys(LISTINGS))("nothing in interface/%s.txt has disappeared", async (name) => {
  const recorded = recordedEntries(name);
  const offered = new Set(await LISTINGS[name]());

  expect(recorded).not.toEqual([]);
  expect(
    recorded.filter((entry) => !offered.has(entry)),
    "People rely on these. See CONTRIBUTING.md, The recorded interface",
  ).toEqual([]);
});

test("a wrapped description and an example are not taken for commands or flags", () => {
  const help = [
    "Usage: lamp [options] [command]",
    "Options:\n  -n, --count <n>  Unlike\n                   --other",
    "Work:\n  light [options] <room>  Turn it\n                          on\n  help [command]          Help",
    "Examples:\n  lamp light hall",
  ].join("\n\n");

  expect(parseHelp(help)).toEqual({ commands: ["light"], words: ["-n", "--count"] });
});

test("keys are found in lists, maps and alternatives", () => {
  const rooms = { items: { anyOf: [{ properties: { kind: { const: "hall" } } }] } };
  const modes = { additionalProperties: { enum: ["on", "off"] } };

  expect(listKeys({ properties: { rooms, modes } })).toEqual([
    ...["rooms", "rooms[].kind", "rooms[].kind=hall"],
    ...["modes", "modes.*=on", "modes.*=off"],
  ]);
});

test.each([
  [true, "export const light = (place: string, level?: Level): Promise<void> => {}; export type Level = 1 | 2;"],
  [true, "export async function light(room: string | URL, level: Level = 1, slow = false): Promise<\n  void\n> {}"],
  [false, "export function light(room: URL, level?: Level): Promise<void> {}"],
  [false, "export function light(room: string, level: Level): Promise<void> {}"],
  [false, "export function light(room: string, level?: Level): void {}"],
  [false, "export function light(level: Level, room?: string): Promise<void> {}"],
])("a signature is kept (%s) by %s", (isKept, changed) => {
  const { write, path } = testScratch({
    "index.ts": 'export { light } from "lamp";',
    "lamp.ts": 'export * from "./a.js";',
  });
  function lines(source) {
    write({ "a.ts": source });
    return signatureReader(() => path("lamp.ts"))(path("index.ts"), "light");
  }
  const before = lines("export function light(room: string, level?: Level): Promise<void> {}");
  const after = lines(changed);

  expect(before.every((line) => after.includes(line))).toBe(isKept);
});
