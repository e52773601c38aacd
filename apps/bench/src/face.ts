import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { delimiter, dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runJob, type Worker } from "@pithead/face-factory";
import {
  connectHosts,
  hostTools,
  type ModelRequest,
  renameReplyTo,
  runHost,
  startModel,
} from "@pithead/scripted-model";
import { createScratch, type FileTree, type Scratch } from "@pithead/test-kit";
import { repairRows } from "./face-repairs.js";
import { commandPath, median, peakMemory, type Row, type Subject, timeOnce } from "./measure.js";

const [FROM, TO] = ["getUserData", "fetchUserProfile"];
const TASK = `Rename ${FROM} to ${TO}`;
const HOST = "claude-code";

function sources(files: number, spotsEach: number): FileTree {
  const step = (index: number): string =>
    [
      `export function step${index}(order) {`,
      "  const total = order.items.reduce((sum, item) => sum + item.price, 0);",
      `  const user = ${FROM}(order.userId, ${index});`,
      "  return { user, total };",
      "}\n",
    ].join("\n");
  const text = Array.from({ length: spotsEach }, (_, index) => step(index)).join("\n");
  return Object.fromEntries(
    Array.from({ length: files }, (_, index) => [`src/part-${index % 40}/file-${index}.js`, text]),
  );
}

/** Measures in a fresh tree, and insists that the rename was made in every file. */
async function inTree<Figure>(
  tree: FileTree,
  measure: (scratch: Scratch) => Figure | Promise<Figure>,
): Promise<Figure> {
  const scratch = createScratch(tree);
  try {
    // Otherwise the first tool to flush would also pay for writing the tree.
    execFileSync("sync");
    const figure = await measure(scratch);
    for (const [file, text] of Object.entries(tree))
      assert.equal(scratch.read(file), String(text).replaceAll(FROM, TO));
    return figure;
  } finally {
    scratch.dispose();
  }
}

const REPLACE: Subject = { args: [commandPath("coalface"), "run", "--find", FROM, "--replace", TO] };

function timeCommand({ project, env }: Scratch, file: string, args: readonly string[]): number {
  const start = performance.now();
  execFileSync(file, args, { cwd: project, env, stdio: "ignore" });
  return performance.now() - start;
}

/** The binary itself, so that its figure holds no start of Node. */
function astGrep(): string {
  const libc = process.platform === "linux" ? "-gnu" : "";
  const fromWrapper = createRequire(createRequire(import.meta.url).resolve("@ast-grep/cli/package.json"));
  return fromWrapper.resolve(`@ast-grep/cli-${process.platform}-${process.arch}${libc}/ast-grep`);
}

async function replacementRows(): Promise<Row[]> {
  const tree = sources(1000, 10);
  const inPlace = process.platform === "darwin" ? "-i ''" : "-i";
  const sed = ["-c", `grep -rl ${FROM} src | xargs sed ${inPlace} s/${FROM}/${TO}/g`];
  const rewrite =
    (from: string, to: string) =>
    (scratch: Scratch): number =>
      timeCommand(scratch, astGrep(), [
        "run",
        "--lang=js",
        `--pattern=${from}`,
        `--rewrite=${to}`,
        "--update-all",
        "src",
      ]);
  const [call, newCall] = [`${FROM}($$$ARGS)`, `${TO}($$$ARGS)`];
  const byPattern = [commandPath("coalface"), "run", "--pattern", call, "--replace", newCall];
  const withParser = ({ env }: Scratch): Scratch["env"] => ({
    ...env,
    PATH: dirname(astGrep()) + delimiter + env.PATH,
  });
  const subjects = {
    sed: (scratch: Scratch): number => timeCommand(scratch, "sh", sed),
    face: (scratch: Scratch): number => timeCommand(scratch, process.execPath, REPLACE.args),
    astGrep: rewrite(FROM, TO),
    faceCalls: (scratch: Scratch): number =>
      timeCommand({ ...scratch, env: withParser(scratch) }, process.execPath, byPattern),
    astGrepCalls: rewrite(call, newCall),
  };
  type Name = keyof typeof subjects;
  const times = new Map<string, number[]>(Object.keys(subjects).map((name) => [name, []]));
  for (let round = 0; round < 9; round++) {
    for (const [name, subject] of Object.entries(subjects)) times.get(name)?.push(await inTree(tree, subject));
  }
  const against = (ours: Name, theirs: Name): Pick<Row, "figure" | "note"> => {
    const [a = [], b = []] = [times.get(ours), times.get(theirs)];
    return {
      figure: median(a.map((ms, round) => ms / (b[round] ?? Number.NaN))),
      note: `${median(a).toFixed(0)} ms against ${median(b).toFixed(0)} ms`,
    };
  };
  return [
    {
      what: "Plain replacement, 10,000 spots in 1,000 files, against grep | xargs sed -i",
      ...against("face", "sed"),
      target: 3,
    },
    { what: "The same, against the ast-grep command", ...against("face", "astGrep"), target: 1 },
    {
      what: "--pattern with --replace on those 10,000 calls, against the ast-grep command",
      ...against("faceCalls", "astGrepCalls"),
      target: 2,
    },
  ];
}

async function scaleRows(): Promise<Row[]> {
  const [usual, large] = [sources(1000, 10), sources(10_000, 10)];
  const time = (tree: FileTree): Promise<number> => inTree(tree, (scratch) => timeOnce(scratch, REPLACE));
  const ratios: number[] = [];
  for (let round = 0; round < 3; round++) ratios.push((await time(large)) / (await time(usual)));
  const kilobytes = await inTree(large, (scratch) => peakMemory(scratch, REPLACE, 1));
  return [
    { what: "Ten times the spots and files, against that job", figure: median(ratios), target: 12 },
    { what: "Its peak memory", figure: Math.round((kilobytes * 1024) / 1e6), unit: " MB", target: 500 },
  ];
}

/** Forty spots fill an order, so each file is one. The clock runs from the scout to the receipt. */
function wavesRow({ project, env }: Scratch): Promise<Row> {
  const width = 16;
  let work = 0;
  const worker: Worker = async ({ unit, prompt }) => {
    const lasts = 200 + ((Number(unit.slice(1)) * 7919) % 1600);
    work += lasts;
    await sleep(lasts);
    return renameReplyTo(prompt, FROM, TO);
  };
  const start = performance.now();
  return runJob({ task: TASK, find: { text: FROM } }, { root: project, env, width, worker }).then(({ workers }) => {
    assert.equal(workers.calls, 200);
    const figure = (performance.now() - start) / (work / width);
    return { what: "200 orders of 0.2 to 1.8 s at width 16, against total work / 16", figure, target: 1.15 };
  });
}

const bytesOf = (requests: readonly ModelRequest[]): number => requests.reduce((sum, { bytes }) => sum + bytes, 0);

async function fanOutBytes(scratch: Scratch): Promise<number> {
  const model = await startModel(({ text }) => renameReplyTo(text, FROM, TO));
  try {
    const command = [process.execPath, commandPath("coalface"), "run", TASK, "--find", FROM] as const;
    await scratch.run(command, { env: connectHosts(HOST, scratch, model) });
    return bytesOf(model.requests);
  } finally {
    model.close();
  }
}

/** An agent at its thriftiest: all the reads in one turn, and all the edits in the next. */
async function sessionBytes(scratch: Scratch, files: readonly string[]): Promise<number> {
  const paths = files.map((file) => scratch.path(file));
  const edits = paths.map((file_path) => ({
    name: "Edit",
    input: { file_path, old_string: FROM, new_string: TO, replace_all: true },
  }));
  const script = [{ tools: paths.map((path) => hostTools(HOST).read(path)) }, { tools: edits }];
  return bytesOf((await runHost(HOST, scratch, { prompt: TASK, script })).requests);
}

async function requestRows(): Promise<Row[]> {
  const tree = sources(20, 5);
  const files = Object.keys(tree);
  const fanOut = await inTree(tree, fanOutBytes);
  const solo = await inTree(tree, (scratch) => sessionBytes(scratch, files));
  let perFile = 0;
  await inTree(tree, async (scratch) => {
    for (const file of files) perFile += await sessionBytes(scratch, [file]);
  });
  const against = (other: number): Pick<Row, "figure" | "note"> => ({
    figure: fanOut / other,
    note: `${Math.round(fanOut / 1000)} KB against ${Math.round(other / 1000)} KB`,
  });
  return [
    { what: "Request bytes for 100 spots in 20 files, against a session per file", ...against(perFile), target: 0.05 },
    { what: "The same, against one solo session of three requests", ...against(solo) },
  ];
}

export async function faceSuite(): Promise<Row[]> {
  return [
    ...(await replacementRows()),
    ...(await scaleRows()),
    await inTree(sources(200, 40), wavesRow),
    ...(await requestRows()),
    ...(await repairRows()),
  ];
}
