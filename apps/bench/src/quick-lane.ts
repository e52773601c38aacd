import assert from "node:assert/strict";
import { connectHosts, hostTools, type ModelRequest, runHost, startModel } from "@pithead/scripted-model";
import {
  BUG_STORY,
  BUG_TICKET,
  cueIn,
  FIXED_CART,
  GUARD_TEST,
  modelScript,
  QUICK_STORY,
  SHOP,
  type Story,
} from "@pithead/scripted-ticket";
import { createScratch, type Scratch } from "@pithead/test-kit";
import { commandPath, type Row } from "./measure.js";

const HOST = "claude-code";
const GUARD = "test/quantity.test.js";

const bytesOf = (requests: readonly ModelRequest[]): number => requests.reduce((sum, { bytes }) => sum + bytes, 0);

async function inShop<Value>(use: (scratch: Scratch) => Promise<Value>): Promise<Value> {
  const scratch = createScratch(SHOP);
  try {
    scratch.initGit();
    return await use(scratch);
  } finally {
    scratch.dispose();
  }
}

/** The atlas is drafted once for a project, so it is in each prompt but its own call is not counted. */
async function throughOperator(scratch: Scratch, story: Story): Promise<{ calls: number; requests: ModelRequest[] }> {
  const model = await startModel(modelScript({ ...story, ATLAS: BUG_STORY.ATLAS } as Story));
  const env = connectHosts(HOST, scratch, model);
  const operator = async (...args: string[]): Promise<string> => {
    const { exitCode, stdout, stderr } = await scratch.run([process.execPath, commandPath("operator"), ...args], {
      env,
    });
    assert.equal(exitCode, 0, stdout + stderr);
    return stdout;
  };
  try {
    for (const line of ["project add shop", "atlas", "lab config --from-atlas --yes"])
      await operator(...line.split(" "));
    await operator("ticket", "new", "T-1", "--text", BUG_TICKET);
    const [{ ticket }] = JSON.parse(await operator("run", "-n", "0", "--json")).results;
    assert.deepEqual([ticket.proof, ticket.reviewed], ["proven", true]);
    return { calls: ticket.callCount, requests: model.requests.filter((request) => cueIn(request)?.key !== "ATLAS") };
  } finally {
    model.close();
  }
}

/** The quick lane's tool calls, turn for turn, with the runner itself in place of the lab. It makes no commit. */
async function plainSession(scratch: Scratch): Promise<ModelRequest[]> {
  const tools = hostTools(HOST);
  const cart = scratch.path("src/cart.js");
  const turns = [
    [tools.write(scratch.path(GUARD), GUARD_TEST)],
    [tools.run(`node --test ${GUARD}`)],
    [tools.read(cart), tools.write(cart, FIXED_CART)],
    [tools.run(`node --test ${GUARD} test/cart.test.js`)],
  ];
  const { requests } = await runHost(HOST, scratch, {
    prompt: BUG_TICKET,
    script: turns.map((calls) => ({ tools: calls })),
  });
  assert.equal(scratch.read("src/cart.js"), FIXED_CART);
  return requests;
}

export async function quickLaneSuite(): Promise<Row[]> {
  const quick = await inShop((scratch) => throughOperator(scratch, QUICK_STORY));
  const plain = await inShop(plainSession);
  const executed = quick.requests.filter((request) => cueIn(request)?.key.startsWith("EXECUTE"));
  assert.equal(executed.length, plain.length, "The two sessions took different turns.");
  const describe = (requests: readonly ModelRequest[]): string => `${bytesOf(requests)} bytes in ${requests.length}`;
  return [
    {
      what: "Agent calls, a small bug to a proven and reviewed commit",
      figure: quick.calls,
      unit: " calls",
      target: 4,
      note: "the real Claude Code",
    },
    {
      what: "Its request bytes, to one plain session with the same tool calls",
      figure: bytesOf(quick.requests) / bytesOf(plain),
      target: 1.25,
      note: `${describe(quick.requests)} requests, against ${describe(plain)}`,
    },
  ];
}
