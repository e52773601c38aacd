import { cpSync } from "node:fs";
import { formatTable, print } from "@pithead/cli-kit";
import { connectHosts, hostTools, type ModelRequest, runHost, type Step } from "@pithead/scripted-model";
import { blockIn, FEATURE, missingFacts, playSession } from "@pithead/scripted-model/long-sessions";
import { createScratch, type Scratch } from "@pithead/test-kit";
import { heading, insist, quote, say, showCommand } from "./stage.js";

const HOST = "claude-code";
const FACTS = Object.keys(FEATURE.facts);

function finishing({ path }: Scratch): Step[] {
  const [tools, file] = [hostTools(HOST), path("src/discount.js")];
  return [tools.read(file), tools.edit(file, "Math.floor", "Math.round"), tools.run("npm test"), "The tests pass."];
}

/** The same half-done tree, in a home without CoalHearth. */
async function coldStart(scratch: Scratch): Promise<ModelRequest | undefined> {
  const cold = createScratch();
  try {
    cpSync(scratch.project, cold.project, { recursive: true });
    return (await runHost(HOST, cold, { prompt: "continue" })).requests[0];
  } finally {
    cold.dispose();
  }
}

function comparison(cold: ModelRequest, block: string): string {
  const missing = [missingFacts(FEATURE, cold.text), missingFacts(FEATURE, block)];
  const rows = [
    ...FACTS.map((fact) => [fact, ...missing.map((names) => (names.includes(fact) ? "no" : "yes"))]),
    ["Facts", ...missing.map((names) => `${FACTS.length - names.length} of ${FACTS.length}`)],
    ["Bytes added", "0", String(Buffer.byteLength(block))],
  ];
  return formatTable(rows, {
    header: ["In the model's first request", "Cold start", "Warm start"],
    alignRight: [1, 2],
  });
}

export async function hearthTour(): Promise<void> {
  heading("CoalHearth: work survives a limit");
  const scratch = createScratch(FEATURE.files);
  try {
    scratch.initGit();
    // Installing only looks for the CLI, so no model needs to answer at this address.
    const env = connectHosts(HOST, scratch, { url: "http://127.0.0.1:9" });
    await showCommand(scratch, ["coalhearth", "install", HOST], { env });
    say(
      "Claude Code adds discount codes to a shop, over nine turns: rules, a spec, a correction, a commit, a subagent\nand a dead end. In the last it hits its usage limit.",
    );
    await playSession(HOST, scratch, FEATURE);
    const cold = await coldStart(scratch);

    const [warm] = (await runHost(HOST, scratch, { prompt: "continue", script: finishing(scratch) })).requests;
    const block = warm && blockIn(warm);
    insist(cold && block, "the new session's model to receive the block");
    say('A new session is told only "continue". This is what its model received:\n\n');
    quote(block.replaceAll(scratch.home, "~"));

    insist(missingFacts(FEATURE, block).length === 0, "every fact to arrive");
    insist(
      (await scratch.run([process.execPath, "--test"])).exitCode === 0,
      "the job to be finished, with green tests",
    );
    say("It finished the job, and the tests pass.\n\n");
    print(comparison(cold, block));
    say(
      "A cold start has what Claude Code's own git status shows. The model is scripted: this shows what it is told,\nnot what a real one would make of it.",
    );
  } finally {
    scratch.dispose();
  }
}
