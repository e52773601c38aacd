// What workers' mistakes cost CoalFace, in calls and in runs of the gate. The workers are scripted.
import assert from "node:assert/strict";
import { runJob, type Worker } from "@pithead/face-factory";
import { fallibleWorker, type Migration } from "@pithead/scripted-model";
import { createScratch, type FileTree } from "@pithead/test-kit";
import type { Row } from "./measure.js";

const UNITS = 20;
const SPOTS_IN_A_UNIT = 40;
const FILES_IN_A_UNIT = 2;
const IMPORT = 'import { fetchUser } from "./users.js";';
const MIGRATION: Migration = {
  name: "fetchUser",
  rewrite: (line) => line.replace("getUser(", "fetchUser("),
  importFor: () => IMPORT,
};
/** Lists the files that misspell the name, or use it without its import. */
const WRONG_FILES = "{ grep -rl Zz src; grep -rl fetchUser src | xargs -r grep -L users.js; }";
const GATES = {
  naming: `! ${WRONG_FILES} | sed 's/$/:1: unknown name/' | grep .`,
  silent: `! ${WRONG_FILES} | grep -q .`,
};

function sources(): FileTree {
  const calls = Array.from({ length: SPOTS_IN_A_UNIT / FILES_IN_A_UNIT }, (_, index) => `  getUser(${index});\n`);
  const text = `import "./setup.js";\nexport function load() {\n${calls.join("")}}\n`;
  return Object.fromEntries(Array.from({ length: UNITS * FILES_IN_A_UNIT }, (_, index) => [`src/f${index}.js`, text]));
}

async function migrate(tree: FileTree, gate: string, worker: Worker): Promise<{ calls: number; gateRuns: number }> {
  const scratch = createScratch(tree);
  try {
    let gateRuns = 0;
    const job = { task: "Call fetchUser, from ./users.js", find: { text: "getUser(" }, gate };
    const onEvent = ({ kind }: { kind: string }): unknown => kind === "gate" && gateRuns++;
    const { ok, workers } = await runJob(job, { root: scratch.project, env: scratch.env, worker, onEvent });
    assert.ok(ok);
    for (const [file, text] of Object.entries(tree))
      assert.equal(scratch.read(file), `${IMPORT}\n${String(text).replaceAll("getUser(", "fetchUser(")}`);
    return { calls: workers.calls, gateRuns };
  } finally {
    scratch.dispose();
  }
}

/** The worst case over which of the units is the wrong one. */
async function oneWrong(gate: string): Promise<{ extraCalls: number; gateRuns: number }> {
  const worst = { extraCalls: 0, gateRuns: 0 };
  for (let wrong = 1; wrong <= UNITS; wrong++) {
    const worker: Worker = (order) => {
      const rate = Number(order.unit === `u${wrong}`);
      return fallibleWorker({ seed: wrong, rate, faults: ["wrong-name"], migration: MIGRATION })(order);
    };
    const { calls, gateRuns } = await migrate(sources(), gate, worker);
    assert.ok(calls > UNITS);
    worst.extraCalls = Math.max(worst.extraCalls, calls - UNITS);
    worst.gateRuns = Math.max(worst.gateRuns, gateRuns);
  }
  return worst;
}

async function fallibleRow(): Promise<Row> {
  const callsAt = async (rate: number, seed: number): Promise<number> =>
    (await migrate(sources(), GATES.naming, fallibleWorker({ seed, rate, migration: MIGRATION }))).calls;
  const faultless = await callsAt(0, 0);
  const ratios: number[] = [];
  for (let seed = 1; seed <= 20; seed++) ratios.push((await callsAt(0.2, seed)) / faultless);
  return {
    what: "A fifth of first answers wrong: calls, against a faultless run",
    figure: ratios.reduce((sum, ratio) => sum + ratio) / ratios.length,
    target: 1.4,
    note: `the mean of 20 seeds; the worst is ${Math.max(...ratios).toFixed(2)}`,
  };
}

export async function repairRows(): Promise<Row[]> {
  const [named, unnamed] = [await oneWrong(GATES.naming), await oneWrong(GATES.silent)];
  const extraCalls = Math.max(named.extraCalls, unnamed.extraCalls);
  return [
    { what: "One wrong order of 20, in 40 files: extra calls", figure: extraCalls, unit: "", target: 2 },
    { what: "Its gate runs in all, when the output names the file", figure: named.gateRuns, unit: "", target: 4 },
    { what: "Its gate runs in all, when it does not", figure: unnamed.gateRuns, unit: "", target: 10 },
    await fallibleRow(),
  ];
}
