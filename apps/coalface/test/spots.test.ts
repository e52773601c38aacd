import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { withAstGrep } from "../../../packages/face/face-factory/test/factory.js";
import { calls, edit, testShop } from "./coalface.js";

test("--pattern replaces by syntax tree, and says how to get its parser", async () => {
  const shop = testShop({ "a.js": "f(\n  1,\n); // f(2)\n" });
  const args = ["run", "--pattern", "f($$$ARGS)", "--replace", "g($$$ARGS)"];

  expect(await shop.coalface(args, { env: { PATH: "" } })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("npm install --global @ast-grep/cli"),
  });
  expect((await shop.coalface(args, { env: withAstGrep(shop.env) })).exitCode).toBe(0);
  expect(shop.read("a.js")).toBe("g(\n  1,\n); // f(2)\n");
});

test("--each-file with --move-to and no task needs no agent", async () => {
  const shop = testShop({ "src/a.js": calls(1) });

  expect((await shop.coalface(["run", "--each-file", "*.js", "--move-to", "{dir}/{name}.ts"])).exitCode).toBe(0);
  expect([existsSync(shop.path("src/a.js")), shop.read("src/a.ts")]).toEqual([false, calls(1)]);
});

test("a conductor plans from a report on stdin, with context and a move", async () => {
  const shop = testShop({ "src/a.js": calls(2), "api.d.ts": "declare newName;\n", "job.json": '{"task": "Fix it"}' });
  const flags = ["--spots-from", "-", "--context", "api.d.ts", "--move-to", "{dir}/{name}.ts"];

  const planned = await shop.coalface(["plan", "job.json", ...flags], { input: "src/a.js(2,1): error TS2304: No.\n" });
  const [order] = await shop.json(["orders"]);
  await shop.coalface(["submit", "u1"], { input: edit(1, "oldName(1)", "newName(1)") });

  expect(planned.stderr).toContain("No gate");
  expect(shop.read(order.promptFile)).toMatch(/declare newName.*Note: error TS2304: No\./s);
  expect((await shop.coalface(["apply"])).exitCode).toBe(0);
  expect(shop.read("src/a.ts")).toBe("oldName(0);\nnewName(1);\n");
});
