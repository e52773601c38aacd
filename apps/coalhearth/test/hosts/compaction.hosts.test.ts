import { hostTools, runHost } from "@pithead/scripted-model";
import { expect, test } from "vitest";
import { testMachine } from "./machine.js";

const RULE = "Never touch the tax table.";

test("OpenCode gets its request back after a full context is compacted, and then ends cleanly", async () => {
  const machine = testMachine();
  await machine.install("opencode");
  const steps = [
    hostTools("opencode").write(machine.path("sum.js"), "export {};\n"),
    { error: { status: 400, message: "This model's maximum context length is 100 tokens." } },
  ];
  // Titles and summaries are asked for without tools.
  const script = ({ tools }) => (tools.length > 0 ? (steps.shift() ?? "Done.") : "A summary.");
  const { requests } = await machine.session("opencode", `Rename the total. ${RULE}`, script);

  const { text } = requests.at(-1);
  expect(text).toContain("A summary.");
  expect(text.slice(text.indexOf("[CoalHearth]"))).toMatch(/Never touch the tax table\..*sum\.js/s);
  expect((await machine.coalhearth("list")).stdout).toContain("finished");
  expect(machine.problems()).toEqual([]);
});

test("Copilot gets its request back with the first prompt after /compact", async () => {
  const machine = testMachine();
  await machine.install("copilot-cli");
  await machine.session("copilot-cli", `Rename the total. ${RULE}`);
  const id = Object.keys(machine.journals())[0].slice("copilot-cli-".length, -".jsonl".length);
  const resumed = { args: [`--resume=${id}`], without: ["--trust-folder"] };
  await runHost("copilot-cli", machine, { prompt: "/compact", ...resumed });
  const { told } = await machine.session("copilot-cli", "Go on", [], resumed);
  expect(told.slice(told.indexOf("[CoalHearth]"))).toContain(RULE);
});
