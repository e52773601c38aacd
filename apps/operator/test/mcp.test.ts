import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { BUG_STORY } from "@pithead/scripted-ticket";
import { checkLiveness, processIdentity } from "@pithead/workspace-fs";
import { expect, onTestFinished, test } from "vitest";
import { sessionOn } from "../../../packages/operator/operator-mcp/test/session.js";
import { addStandIn, commandFixture, OPERATOR } from "./command.js";

async function connect({ env, project: cwd }) {
  const [command, ...args] = [...OPERATOR, "mcp", "--answer-within", "1"];
  const client = new Client({ name: "test", version: "0" });
  const transport = new StdioClientTransport({ command, args, env, cwd, stderr: "ignore" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  // The client checks each answer against the tool's output schema once it has listed the tools.
  await client.listTools();
  return { ...sessionOn(client), client, pid: transport.pid };
}

test("the official client takes a ticket to its commit, and the prompt's lab command works", async () => {
  const { scratch, commits, view } = await commandFixture();
  scratch.write({ "notes.txt": "mine\n" });
  const { doUnit, next, edit } = await connect(scratch);
  await doUnit();
  await doUnit();
  const guard = await next();
  edit(guard);
  const [, lab] = /`operator lab`, run: `(.+)`/.exec(guard.prompt);
  const ab = await scratch.run(["sh", "-c", `${lab} ab test/quantity.test.js`]);

  const told = await doUnit();

  expect(ab.stdout).toContain("AB VERDICT: GUARDS");
  expect(told).toMatchObject({ state: "ready", branch: "operator/T-1" });
  expect(told.text).toContain("A/B: GUARDS");
  expect(told.commits).toMatchObject([{ hash: scratch.git("rev-parse", "operator/T-1") }]);
  expect(commits()).toEqual(["Count quantities in the cart total"]);
  expect(view().callCount).toBe(5);
  expect(scratch.git("status", "--short")).toBe("?? notes.txt");
});

test("a lease outlives its server, until `abandon` takes it back", async () => {
  const { scratch, operator, json, addTicket, view } = await commandFixture();
  const { next, client } = await connect(scratch);
  const { workspace } = await next();
  scratch.write({ [`${workspace}/half.txt`]: "half done\n" });
  await client.close();

  expect(await operator("run")).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("operator abandon") });
  expect((await json("next")).message).toContain("operator abandon -t T-1");
  expect(view()).toMatchObject({ status: "leased", callCount: 1 });
  await addTicket("T-2");

  expect(await json("abandon")).toEqual({ project: "shop", ticket: "T-1", unit: 1, changed: ["half.txt"] });
  expect(scratch.read(`${workspace}/half.txt`)).toBe("half done\n");
  expect(await operator("abandon")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("nothing to take") });
});

test("the server ends with its input, and is refused to an agent that we started", async () => {
  const { scratch, operator } = await commandFixture();

  expect(await operator("mcp")).toEqual({ exitCode: 0, stdout: "", stderr: "" });
  expect(await operator("mcp", "-p", "nope")).toMatchObject({ exitCode: 2 });
  expect(await scratch.run([...OPERATOR, "mcp"], { env: { PITHEAD_ROLE: "executor" } })).toMatchObject({ exitCode: 2 });
});

test("a server that is killed during a verdict is cleaned up after by the next, and the report counts", async () => {
  const story = { ...BUG_STORY, "JUDGE 1": { ...BUG_STORY["JUDGE 1"], runs: ["sleep 600"] } };
  const { scratch, claude } = await commandFixture({ story });
  const first = await connect(scratch);
  const held = await first.next();
  while (!(await first.submit(held)).text.includes("The report is stored"));
  await expect.poll(() => claude.calls().length, { timeout: 60_000 }).toBe(2);
  const judge = processIdentity(claude.calls()[1].pid);

  process.kill(first.pid, "SIGKILL");
  addStandIn(scratch);

  expect(await (await connect(scratch)).next()).toMatchObject({ state: "leased", unit: 2 });
  expect(checkLiveness(judge)).toBe("gone");
  expect(claude.calls().map(({ key }) => key)).toEqual(["PLAN 1", "JUDGE 1", "JUDGE 1"]);
});
