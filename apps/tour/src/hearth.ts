import { cpSync } from "node:fs";
import { formatTable, print } from "@pithead/cli-kit";
import { connectHosts, hostTools, type ModelRequest, runHost, type Step } from "@pithead/scripted-model";
import { createScratch, type Scratch } from "@pithead/test-kit";
import { NEW_NAME, OLD_NAME, PROJECT, REQUEST, SOURCES, STEPS, taskFile } from "./rename-job.js";
import { heading, insist, quote, say, showCommand } from "./stage.js";

const HOST = "claude-code";
const TITLE = "# CoalHearth Warm-Resume Recovery";
const BRIEF = "Audit the docs for the old name";
const FILES = Object.keys(SOURCES);
const KILLED_AFTER = 6;
const tools = hostTools(HOST);

function edits(scratch: Scratch, files: readonly string[]): Step[] {
  return files.flatMap((file): Step[] => {
    const input = { file_path: scratch.path(file), old_string: OLD_NAME, new_string: NEW_NAME, replace_all: true };
    return [tools.read(scratch.path(file)), { name: "Edit", input }];
  });
}

async function workUntilKilled(scratch: Scratch): Promise<void> {
  const plan = scratch.path("task.md");
  const work = [
    tools.write(plan, taskFile(0)),
    { name: "Agent", input: { description: BRIEF, prompt: "AUDIT the docs", subagent_type: "general-purpose" } },
    ...edits(scratch, FILES.slice(0, KILLED_AFTER)),
    tools.write(plan, taskFile(KILLED_AFTER)),
    { hang: true },
  ];
  const neverAnswers = (): Promise<never> => new Promise(() => undefined);
  const { killed } = await runHost(HOST, scratch, {
    prompt: REQUEST,
    script: { [REQUEST]: work, AUDIT: [neverAnswers] },
  });
  insist(killed, "the first session to be killed");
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

function comparison(cold: ModelRequest, warm: ModelRequest): string {
  const [done, left] = [FILES.slice(0, KILLED_AFTER), STEPS.filter(({ files }) => files > KILLED_AFTER)];
  const named = (text: string, parts: readonly string[]): string =>
    `${parts.filter((part) => text.includes(part)).length} of ${parts.length}`;
  const row = (label: string, count: (request: ModelRequest) => string): string[] => [label, count(cold), count(warm)];
  const rows = [
    row("Goal", ({ text }) => (text.includes(REQUEST) ? "yes" : "no")),
    row("Files touched", ({ text }) => named(text, done)),
    row("Steps left", ({ text }) =>
      named(
        text,
        left.map((step) => step.text),
      ),
    ),
    row("Subagents", ({ text }) => named(text, [BRIEF])),
    row("Cause of death", ({ text }) => (text.includes("killed or closed") ? "yes" : "no")),
    row("Bytes added", ({ bytes }) => String(bytes - cold.bytes)),
  ];
  return formatTable(rows, {
    header: ["In the model's first request", "Cold start", "Warm start"],
    alignRight: [1, 2],
  });
}

export async function hearthTour(): Promise<void> {
  heading("CoalHearth: work survives a crash");
  const scratch = createScratch(PROJECT);
  try {
    scratch.initGit();
    // Installing only looks for the CLI, so no model needs to answer at this address.
    const env = connectHosts(HOST, scratch, { url: "http://127.0.0.1:9" });
    await showCommand(scratch, ["coalhearth", "install", HOST], { env });
    say(
      `Claude Code is asked: "${REQUEST}"\nIt has a subagent at work when we kill it, after ${KILLED_AFTER} of ${FILES.length} files.`,
    );
    await workUntilKilled(scratch);
    const cold = await coldStart(scratch);

    const finish = [...edits(scratch, FILES.slice(KILLED_AFTER)), tools.run("node --test"), "The rename is done."];
    const [warm] = (await runHost(HOST, scratch, { prompt: "continue", script: finish })).requests;
    const received = warm?.messages.find(({ text }) => text.includes(TITLE))?.text;
    insist(cold && warm && received, "the new session's model to receive the block");
    say('A new session is told only "continue". This is what its model received:\n\n');
    quote(received.slice(received.indexOf(TITLE)).split(/\n\n(?!\s)|<\/system-reminder>/)[0] ?? "");

    const renamed = FILES.filter((file) => !scratch.read(file).includes(OLD_NAME)).length;
    const tests = await scratch.run([process.execPath, "--test"]);
    insist(renamed === FILES.length && tests.exitCode === 0, "the rename to be finished, with green tests");
    say(`It finished the job: ${renamed} of ${FILES.length} files are renamed, and the tests pass.\n\n`);
    print(comparison(cold, warm));
    say(
      "A cold start gets file names from Claude Code's own git status. The model is scripted: this shows what it is told,\nnot what a real one would make of it.",
    );
  } finally {
    scratch.dispose();
  }
}
