import { planInstall, thisMachine } from "@pithead/host-kit";
import { madeUpTool, writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { copilotCli } from "./index.js";

test("only a project's hooks wait for the folder to be trusted", () => {
  const scratch = testScratch();
  const tool = madeUpTool(scratch, copilotCli.id, copilotCli.startEvents);
  const todo = (project) =>
    planInstall(tool, [copilotCli], { ...thisMachine(scratch.env), project, names: ["copilot"] }).steps[0].todo;
  expect([todo(undefined), todo(scratch.project)]).toEqual([
    [],
    [expect.stringContaining("until the folder is trusted")],
  ]);
  writeTree(scratch.home, {
    ".copilot/config.json": `// managed\n${JSON.stringify({ trustedFolders: [scratch.root] })}`,
  });
  expect(todo(scratch.project)).toEqual([]);
});
