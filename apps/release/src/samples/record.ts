// Has the built tools do real work with Claude Code and the scripted model, and stores what they leave on disk.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import {
  connectHosts,
  failures,
  hostTools,
  limitHeaders,
  runHost,
  type Script,
  startModel,
} from "@pithead/scripted-model";
import { BUG_STORY, BUG_TICKET, BUG_UNITS, modelScript, SHOP, SHOP_LAB, storyOf } from "@pithead/scripted-ticket";
import { createScratch, repositoryPath, writeTree } from "@pithead/test-kit";
import { outputOf } from "../run.js";
import { readManifest } from "../workspace.js";
import { builtCommand, captureFiles, portable, SAMPLES, type Sample } from "./sample.js";

const HOST = "claude-code";
const tools = hostTools(HOST);

const REPORTS = [
  ...["list", "show", "stats", "configure --explain"].map((args) => `coalhearth ${args}`),
  ...["receipt", "stats", "configure --explain"].map((args) => `coalface ${args}`),
  ...["status", "stats", "next", "project list", "ticket list", "ticket show T-1", "ticket show T-1 --unit 3"]
    .concat("atlas show", "atlas questions", "lab config", "configure --explain")
    .map((args) => `operator ${args}`),
];

const OURS = /^(shop\/|home\/\.pithead\/|home\/\.claude\/(settings\.json|\.coal|coal\/))/;
const PROGRAMS = /\.git\/hooks\/|\.pithead\/tools\/coal\w+\/(?!package\.json)|\/cache\//;

const scratch = createScratch({
  ...SHOP,
  "notes/todo.txt": "oldName(1);\noldName(2);\n",
  "notes/later.txt": "slowCall();\n",
});

async function type(command: [string, ...string[]], script: Script = [], mayFail = false): Promise<void> {
  const model = await startModel(script);
  const env = connectHosts(HOST, scratch, model, { subscription: true });
  await (mayFail ? scratch.run(command, { env }) : outputOf(command, { cwd: scratch.project, env })).finally(
    model.close,
  );
}

async function useOperator(): Promise<void> {
  const [reproduce, fix, guard] = BUG_UNITS;
  const refused = { ...reproduce, runs: ["git push"] };
  const proven = { ...guard, runs: ["operator lab gate test/quantity.test.js"] };
  const story = modelScript({ ...BUG_STORY, ...storyOf([refused, fix, proven]) });
  const script: Script = (request) => {
    const step = story(request);
    return { ...(typeof step === "string" ? { text: step } : step), headers: limitHeaders({ fiveHour: 0.25 }) };
  };
  await type(builtCommand("operator init"));
  await type(builtCommand("operator configure --language es"));
  await type(builtCommand("operator project add shop"));
  await type(builtCommand("operator atlas"), script);
  await type(builtCommand("operator lab config test", SHOP_LAB.test));
  await type(builtCommand("operator ticket new T-1 --text", BUG_TICKET));
  await type(builtCommand("operator rule", "Prices are in dollars"));
  await type(builtCommand("operator run -n 0"), script);
  await type(builtCommand("operator chat", "Is T-1 done?"), ["It is ready for review."]);
}

async function useCoalFace(): Promise<void> {
  const reply = (id: number): string => `spot ${id}\n<<<<<<< SEARCH\noldName\n=======\nnewName\n>>>>>>> REPLACE\n`;
  await type(builtCommand("coalface install claude-code"));
  await type(builtCommand("coalface configure --global --language ja"));
  await type(builtCommand("coalface run Hurry --find slowCall"), [failures.usageLimit()], true);
  await type(builtCommand("coalface run Rename --find oldName --gate", "node --test"), [reply(1) + reply(2)]);
}

async function useCoalHearth(): Promise<void> {
  await type(builtCommand("coalhearth install claude-code"));
  await type(builtCommand("coalhearth configure --language th"));
  const work = [
    tools.write(scratch.path("task.md"), "# Write the release notes\n\n- [x] Draft\n- [ ] Proofread\n"),
    tools.run("node --test"),
    tools.write(scratch.path("notes/release.txt"), "A draft\n"),
    { hang: true, delayMs: 1000 },
  ];
  await runHost(HOST, scratch, { prompt: "Write the release notes", script: work });
  const resumed = [tools.write(scratch.path("notes/errata.txt"), "None yet\n"), { hang: true, delayMs: 1000 }];
  await runHost(HOST, scratch, { prompt: "continue", script: resumed });
  await scratch.run([process.execPath, join(scratch.home, ".pithead/tools/coalhearth/hooks/claude-code.cjs"), "Stop"], {
    input: "not JSON",
  });
}

/** The recorded PATH would name this machine's folders. */
function forgetPath(): void {
  const path = join(scratch.home, ".pithead/operator/installation.json");
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), path: "/usr/bin:/bin" }, null, 2));
}

async function record(name: string): Promise<void> {
  scratch.initGit();
  for (const use of [useOperator, useCoalFace, useCoalHearth]) await use();
  forgetPath();
  const sample: Sample = {
    files: captureFiles(scratch, (path) => OURS.test(path) && !PROGRAMS.test(path)),
    reports: {},
  };
  for (const line of REPORTS) {
    const printed = await outputOf(builtCommand(line, "--json"), { cwd: scratch.project, env: scratch.env });
    sample.reports[line] = JSON.parse(portable(printed, scratch));
  }
  writeTree(SAMPLES, { [name]: `${JSON.stringify(sample, null, 1)}\n` });
}

const name = `${readManifest(repositoryPath("apps/coalhearth")).version}.json`;
const isRecorded = existsSync(join(SAMPLES, name));
await (isRecorded ? Promise.resolve() : record(name)).finally(scratch.dispose);
console.log(`${relative(".", join(SAMPLES, name))}: ${isRecorded ? "kept, since a sample never changes" : "recorded"}`);
