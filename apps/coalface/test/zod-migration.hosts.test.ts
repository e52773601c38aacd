import { cpSync } from "node:fs";
import { runJob } from "@pithead/face-factory";
import { fallibleWorker } from "@pithead/scripted-model";
import { repositoryPath } from "@pithead/test-kit";
import { shellQuote } from "@pithead/workspace-fs";
import { expect, test } from "vitest";
import { testShop } from "./coalface.js";

const IMPORT = 'import { formatBound } from "../core/bounds.js";';
const JOB = {
  task: "Print each bound with formatBound, from ../core/bounds.js",
  find: { regex: String.raw`issue\.(maximum|minimum)\.toString\(\)`, globs: ["src/v4/locales"] },
  gate: `node ${shellQuote(repositoryPath("node_modules/typescript/bin/tsc"))}`,
};
const migration = {
  name: "formatBound",
  rewrite: (line) => line.replace(/(issue\.m\w+mum)\.toString\(\)/g, "formatBound($1)"),
  importFor: () => IMPORT,
};

function zodSource() {
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", types: [], skipLibCheck: true };
  const shop = testShop({
    "package.json": '{"type": "module"}',
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["src/v4/locales/index.ts"] }),
    "src/v4/core/bounds.ts": "export const formatBound = (bound: number | bigint): string => bound.toString();\n",
  });
  cpSync(repositoryPath("apps/coalface/node_modules/zod/src"), shop.path("src"), { recursive: true });
  return shop;
}

/** The same migration by sed, which shares no code with the workers. */
async function expectedTree() {
  const shop = zodSource();
  const script = `s/issue.maximum.toString()/formatBound(issue.maximum)/g; s/issue.minimum.toString()/formatBound(issue.minimum)/g; 0,/^import /s|^import |${IMPORT}\\n&|`;
  await shop.run(["sh", "-c", `grep -l 'mum.toString()' src/v4/locales/*.ts | xargs sed -i ${shellQuote(script)}`]);
  return shop.tree();
}

test.runIf(process.platform === "linux")(
  "zod's locales, which each need an import, end green and as sed makes them, with a fifth of first answers wrong",
  async () => {
    const expected = await expectedTree();
    const faults = new Set();
    let [slips, firstAnswers, repaired] = [0, 0, 0];
    for (const seed of [1, 2, 3, 4, 5, 6, 7, 8]) {
      const shop = zodSource();
      const worker = fallibleWorker({ seed, rate: 0.25, migration });
      const plans = [];
      const onEvent = (event) => event.plan && plans.push(event.plan);
      const receipt = await runJob(JOB, { root: shop.project, env: shop.env, width: 16, worker, onEvent });

      expect(receipt, `seed ${seed}`).toMatchObject({ ok: true, gate: "green", stillMatching: { count: 0 } });
      expect(receipt.files.changed).toBeGreaterThanOrEqual(50);
      const tree = shop.tree();
      expect(Object.keys({ ...tree, ...expected }).filter((file) => tree[file] !== expected[file])).toEqual([]);
      expect(receipt.workers.calls).toBeLessThanOrEqual(plans[0].units.length + worker.slips.length);
      for (const { fault } of worker.slips) faults.add(fault);
      slips += worker.slips.length;
      firstAnswers += plans[0].units.length;
      repaired += receipt.repairs.length;
    }
    expect(slips / firstAnswers).toBeGreaterThanOrEqual(0.2);
    expect([faults.size, repaired > 0]).toEqual([5, true]);
  },
);
