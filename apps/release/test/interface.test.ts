import { expect, test } from "vitest";
import { parseHelp } from "../src/interface/commands.js";
import { listKeys } from "../src/interface/keys.js";
import { LISTINGS, recordedEntries } from "../src/interface/listing.js";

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
