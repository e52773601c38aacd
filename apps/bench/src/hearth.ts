import assert from "node:assert/strict";
import { appendFileSync, copyFileSync, rmSync, statSync, truncateSync } from "node:fs";
import { hostTools, runHost, type Turn } from "@pithead/scripted-model";
import { blockIn, FEATURE, missingFacts, playSession } from "@pithead/scripted-model/long-sessions";
import { createScratch, type FileTree, type Scratch } from "@pithead/test-kit";
import {
  commandPath,
  hookPath,
  median,
  peakMemory,
  type Row,
  ratioToBareNode,
  type Subject,
  timeOnce,
} from "./measure.js";

const HOOK = hookPath("coalhearth", "claude-code");
const STATE = ".claude/coalhearth";
const logOf = (session: string): string => `${STATE}/sessions/claude-code-${session}.jsonl`;

function call(scratch: Scratch, session: string, event: string, more: object = {}): Subject & { input: string } {
  const input = JSON.stringify({ session_id: session, cwd: scratch.project, hook_event_name: event, ...more });
  // Above the highest pid that Linux gives, so the host counts as gone.
  return { args: [HOOK, event], input, env: { CLAUDE_PROJECT_DIR: scratch.project, CLAUDE_PID: "4194305" } };
}

function edit(scratch: Scratch, session: string, file: string): Subject & { input: string } {
  const tool_input = { file_path: scratch.path(file), old_string: "a", new_string: "b" };
  return call(scratch, session, "PostToolUse", { tool_name: "Edit", tool_input, tool_response: { filePath: file } });
}

/** A session in mid-turn. The hook writes its first file's line, and the others are made from that one. */
function sessionWithFiles(scratch: Scratch, session: string, count: number): void {
  const names = Array.from({ length: count }, (_, index) => `src/part-${index % 50}/file-${index}.ts`);
  const [first = "", ...others] = names;
  scratch.write(Object.fromEntries(names.map((name) => [name, "export {};\n"])));
  timeOnce(scratch, call(scratch, session, "SessionStart", { source: "startup" }));
  timeOnce(scratch, call(scratch, session, "UserPromptSubmit", { prompt: "Rename everything" }));
  timeOnce(scratch, edit(scratch, session, first));
  const line = scratch.read(logOf(session)).trimEnd().split("\n").at(-1) ?? "";
  appendFileSync(scratch.path(logOf(session)), others.map((name) => `${line.replace(first, name)}\n`).join(""));
}

async function inProject(measure: (scratch: Scratch) => Row[] | Promise<Row[]>, files?: FileTree): Promise<Row[]> {
  const scratch = createScratch(files);
  try {
    scratch.initGit();
    return await measure(scratch);
  } finally {
    scratch.dispose();
  }
}

function stepRows(scratch: Scratch, files: number): Row[] {
  sessionWithFiles(scratch, "s", files);
  const log = scratch.path(logOf("s"));
  const { size } = statSync(log);
  const step: Subject = {
    ...edit(scratch, "s", "src/part-0/file-0.ts"),
    prepare: () => truncateSync(log, size),
    check: () => assert.ok(statSync(log).size > size),
  };
  const count = files.toLocaleString("en");
  const time = {
    what: `A journal step, if the host waits for it, files recorded: ${count}`,
    figure: ratioToBareNode(scratch, step, 150),
    target: 1.3,
  };
  if (files < 10_000) return [time];
  return [
    time,
    {
      what: `Peak memory of a step, with ${count}`,
      figure: peakMemory(scratch, step) / peakMemory(scratch),
      target: 1.3,
    },
  ];
}

function quietStartRows(scratch: Scratch): Row[] {
  sessionWithFiles(scratch, "s", 100);
  timeOnce(scratch, call(scratch, "s", "Stop", { background_tasks: [] }));
  for (let index = 1; index < 50; index++) copyFileSync(scratch.path(logOf("s")), scratch.path(logOf(`s${index}`)));
  let next = 0;
  const start: Subject = {
    ...call(scratch, "", "SessionStart"),
    input: () => call(scratch, `new${next++}`, "SessionStart", { source: "startup" }).input,
    check: (stdout) => assert.equal(stdout, ""),
  };
  return [
    { what: "A start with nothing to say, 50 stored sessions", figure: ratioToBareNode(scratch, start), target: 1.5 },
  ];
}

function blockRows(scratch: Scratch): Row[] {
  scratch.write({ "task.md": "# Rename\n\n- [x] Find the uses\n- [ ] Change them\n" });
  sessionWithFiles(scratch, "s", 2000);
  const start: Subject = {
    ...call(scratch, "new", "SessionStart", { source: "startup" }),
    prepare: () => rmSync(scratch.path(STATE, "offers.jsonl"), { force: true }),
    check: (stdout) => assert.match(stdout, /Warm-Resume Recovery.*\(2000\)/),
  };
  return [
    { what: "A start that renders a block for 2,000 files", figure: ratioToBareNode(scratch, start, 30), target: 3 },
  ];
}

/** A turn whose steps are edits of 200 files, and commands. */
function promptAfter(scratch: Scratch, steps: number): Subject {
  sessionWithFiles(scratch, "s", 200);
  timeOnce(scratch, call(scratch, "s", "PostToolUse", { tool_name: "Bash", tool_input: { command: "npm run lint" } }));
  const log = scratch.path(logOf("s"));
  const round = scratch.read(log).trimEnd().split("\n").slice(-200);
  appendFileSync(log, `${round.join("\n")}\n`.repeat(steps / 200 - 1));
  timeOnce(scratch, call(scratch, "s", "Stop", { background_tasks: [] }));
  const { size } = statSync(log);
  return {
    ...call(scratch, "s", "UserPromptSubmit", { prompt: "Now the docs" }),
    prepare: () => truncateSync(log, size),
    check: () => assert.match(scratch.read(`${STATE}/session_handoff.json`), /Now the docs/),
  };
}

function promptRows(long: Scratch): Promise<Row[]> {
  return inProject((short) => {
    const [many, few] = [promptAfter(long, 50_000), promptAfter(short, 5000)];
    const figure = median(Array.from({ length: 30 }, () => timeOnce(long, many) / timeOnce(short, few)));
    return [{ what: "A prompt's hook at 50,000 steps, against 5,000", figure, target: 1.5 }];
  });
}

/** Each round is a remark, a file of 4 KB that was read, and a command. */
function writeTranscript(path: string, megabytes: number): void {
  const timestamp = new Date().toISOString();
  const line = (type: string, content: object, more?: object): string =>
    `${JSON.stringify({ type, timestamp, message: { content: [content] }, ...more })}\n`;
  const use = (id: string, name: string, input: object, stdout: string): string =>
    line("assistant", { type: "tool_use", id, name, input }) +
    line("user", { type: "tool_result", tool_use_id: id, content: stdout }, { toolUseResult: { stdout } });
  for (let [round, size] = [0, 0]; size < megabytes * 2 ** 20; round++) {
    const text =
      line("assistant", { type: "text", text: `Part ${round} holds no such call, so I go on to the next.` }) +
      use(`r${round}`, "Read", { file_path: `part-${round}.ts` }, "export const part = 1;\n".repeat(180)) +
      use(`b${round}`, "Bash", { command: `npx tsc -p part-${round}` }, "Found 0 errors.\n");
    appendFileSync(path, text);
    size += text.length;
  }
  appendFileSync(path, line("assistant", { type: "text", text: "The call is in the last part." }));
}

function transcriptRows(scratch: Scratch): Row[] {
  const transcript_path = scratch.path("../transcript.jsonl");
  timeOnce(scratch, call(scratch, "s", "UserPromptSubmit", { prompt: "Find the call", transcript_path }));
  writeTranscript(transcript_path, 100);
  const start: Subject = {
    ...call(scratch, "new", "SessionStart", { source: "startup" }),
    prepare: () => rmSync(scratch.path(STATE, "offers.jsonl"), { force: true }),
    check: (stdout) => assert.match(stdout, /Find the call.*The call is in the last part/),
  };
  return [
    { what: "A start that renders from a 100 MB transcript", figure: ratioToBareNode(scratch, start, 15), target: 10 },
    { what: "Its peak memory", figure: Math.round(peakMemory(scratch, start) / 1024), unit: " MB", target: 200 },
  ];
}

async function factRows(scratch: Scratch): Promise<Row[]> {
  timeOnce(scratch, { args: [commandPath("coalhearth"), "install", "claude-code", "codex"] });
  await playSession("claude-code", scratch, FEATURE);
  const [first] = (await runHost("codex", scratch, { prompt: "continue" })).requests;
  const block = first ? blockIn(first) : "";
  const what = `Facts lost of ${Object.keys(FEATURE.facts).length}, from nine turns of Claude Code to Codex`;
  const note = `in ${Buffer.byteLength(block)} bytes`;
  return [{ what, figure: missingFacts(FEATURE, block).length, unit: "", target: 0, note }];
}

async function concurrencyRows(scratch: Scratch): Promise<Row[]> {
  const hooks = Array.from({ length: 64 }, (_, index) => edit(scratch, "s", `file-${index}.ts`));
  await Promise.all(hooks.map(({ args, input, env }) => scratch.run([process.execPath, ...args], { input, env })));
  const { stdout } = await scratch.run([process.execPath, commandPath("coalhearth"), "show", "--json"]);
  return [
    { what: "Steps lost, 64 hooks at once", figure: 64 - JSON.parse(stdout).modifiedFiles.length, unit: "", target: 0 },
  ];
}

/** From the first of 30 edits to the end of the last, by the model's clock, so that start-up does not count. */
async function timePerEdit(scratch: Scratch, round: number): Promise<number> {
  const times: number[] = [];
  const script = ({ turn }: { turn: number }): Turn | string => {
    times.push(performance.now());
    const write = hostTools("claude-code").write(scratch.path(`edit-${round}-${turn}.txt`), "x");
    return turn < 30 ? { tools: [write], delayMs: 150 } : "Done.";
  };
  await runHost("claude-code", scratch, { prompt: "Write the files", script });
  assert.equal(times.length, 31);
  return ((times.at(-1) ?? 0) - (times[0] ?? 0)) / 30;
}

async function realCliRows(wired: Scratch): Promise<Row[]> {
  timeOnce(wired, { args: [commandPath("coalhearth"), "install", "claude-code"] });
  return inProject(async (bare) => {
    const [without, plugin]: [number[], number[]] = [[], []];
    for (let round = 0; round < 5; round++) {
      without.push(await timePerEdit(bare, round));
      plugin.push(await timePerEdit(wired, round));
    }
    assert.match(wired.read(`${STATE}/session_handoff.json`), /edit-4-29/);
    const nodeStart = median(Array.from({ length: 30 }, () => timeOnce(bare, { args: ["-e", ""] })));
    const note = `${median(without).toFixed(0)} ms without the plugin, ${median(plugin).toFixed(0)} ms with it`;
    return [
      {
        what: "Wait added per edit inside Claude Code, with a model that takes 150 ms",
        figure: (median(plugin) - median(without)) / nodeStart,
        target: 0.25,
        note,
      },
    ];
  });
}

export async function hearthSuite(): Promise<Row[]> {
  const steps = [1, 1000, 10_000].map((files) => (scratch: Scratch) => stepRows(scratch, files));
  const rows: Row[] = [];
  for (const measure of [...steps, quietStartRows, promptRows, blockRows, transcriptRows, concurrencyRows, realCliRows])
    rows.push(...(await inProject(measure)));
  return [...(await inProject(factRows, FEATURE.files)), ...rows];
}
