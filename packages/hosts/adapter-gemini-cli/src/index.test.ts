import { join } from "node:path";
import { planInstall, thisMachine } from "@pithead/host-kit";
import { madeUpTool, writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { geminiCli } from "./index.js";

test.each([
  ["an undecided folder", () => ({}), "trust it"],
  ["a trusted parent", ({ root }) => ({ "trustedFolders.json": { [join(root, "x")]: "TRUST_PARENT" } })],
  [
    "a longer refusal",
    ({ root, project }) => ({ "trustedFolders.json": { [root]: "TRUST_FOLDER", [project]: "DO_NOT_TRUST" } }),
    "trust it",
  ],
  ["folder trust off", () => ({ "settings.json": { security: { folderTrust: { enabled: false } } } })],
  ["hooks off", () => ({ "settings.json": { hooksConfig: { enabled: false } } }), "switches our hooks off"],
])("what is left to do with %s", (_, files, step) => {
  const scratch = testScratch();
  for (const [name, value] of Object.entries(files(scratch)))
    writeTree(scratch.home, { [`.gemini/${name}`]: JSON.stringify(value) });
  const tool = madeUpTool(scratch, geminiCli.id, geminiCli.startEvents);
  const [{ todo, changes }] = planInstall(tool, [geminiCli], {
    ...thisMachine(scratch.env, scratch.project),
    names: ["gemini"],
  }).steps;
  expect(todo).toEqual(step ? [expect.stringContaining(step)] : []);
  expect(JSON.parse(changes[0].content).hooks.SessionStart[0].hooks[0].timeout).toBe(10_000);
});
