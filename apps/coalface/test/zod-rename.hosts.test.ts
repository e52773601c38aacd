import { cpSync } from "node:fs";
import { repositoryPath } from "@pithead/test-kit";
import { shellQuote } from "@pithead/workspace-fs";
import { expect, test } from "vitest";
import { testShop, WORKER } from "./coalface.js";

const [FROM, TO] = ["normalizeParams", "settleParams"];
const TYPE_CHECK = `node ${shellQuote(repositoryPath("node_modules/typescript/bin/tsc"))}`;
const FIND = ["--find", FROM, "--word", "--gate", TYPE_CHECK];
const BY_WORKERS = ["run", `Rename ${FROM} to ${TO}`, ...FIND, "--worker-command", WORKER];

function zodSource() {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    target: "es2022",
    types: [],
    skipLibCheck: true,
  };
  const shop = testShop({
    "package.json": '{"type": "module"}',
    "tsconfig.json": JSON.stringify({ compilerOptions, files: ["src/v4/classic/index.ts", "src/v4/mini/index.ts"] }),
  });
  cpSync(repositoryPath("apps/coalface/node_modules/zod/src"), shop.path("src"), { recursive: true });
  const before = shop.tree();
  const word = new RegExp(`\\b${FROM}\\b`, "g");
  const expected = Object.fromEntries(Object.entries(before).map(([file, text]) => [file, text.replace(word, TO)]));
  const differing = (tree) => {
    const now = shop.tree();
    return Object.keys({ ...now, ...tree }).filter((file) => now[file] !== tree[file]);
  };
  return { shop, before, expected, differing };
}

test.each([
  ["plain replacement", ["run", ...FIND, "--replace", TO]],
  ["workers", BY_WORKERS],
])("zod's source is renamed by %s, and still type-checks", async (_, args) => {
  const { shop, expected, differing } = zodSource();

  const receipt = await shop.json(args, { env: { FROM, TO } });

  expect(receipt, receipt.gateOutput).toMatchObject({ exitCode: 0, gate: "green", stillMatching: { count: 0 } });
  expect(receipt.spots.applied).toBeGreaterThan(100);
  expect(differing(expected)).toEqual([]);
});

test("one bad reply turns the type check red, and every byte comes back", async () => {
  const { shop, before, differing } = zodSource();

  const receipt = await shop.json(BY_WORKERS, { env: { FROM, TO, SPOIL: "u2" } });

  expect(receipt).toMatchObject({ exitCode: 1, gate: "red", gateBefore: "green", rolledBack: true });
  expect(receipt.gateOutput).toContain(`${TO}Typo`);
  expect(differing(before)).toEqual([]);
});
