import { once } from "node:events";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { appendToLedger, blockCalls, readLedger } from "@pithead/operator-loop";
import { testScratch } from "@pithead/test-kit/vitest";
import { readRecords } from "@pithead/workspace-fs";
import { expect, test, vi } from "vitest";
import { openSpirit } from "./index.js";
import { forget, remember } from "./notes.js";
import { askForCommand, CONTEXT_VARIABLE } from "./tools.js";

const OPERATOR = `
const args = process.argv.slice(2);
require("fs").appendFileSync("ran.jsonl", JSON.stringify(args) + "\\n");
console.log("printed by " + args[0]);
if (args[0] === "resume") process.exit(2);
if (args[0] === "atlas") setInterval(() => {}, 1000);
`;

/** Each reply is a function of the call, with `ask` as the model's tool. It returns its text, or a result. */
function setUp(...replies) {
  const scratch = testScratch({ "operator.cjs": OPERATOR });
  const home = join(scratch.home, "operator");
  const calls = [];
  const totals = new Map();
  async function call(request) {
    const reply = replies[calls.push(request) - 1] ?? (() => "Done.");
    const context = JSON.parse(Buffer.from(request.access.mcpServer.env[CONTEXT_VARIABLE], "base64url").toString());
    const answer = await reply({ ...request, ask: (...args) => askForCommand({ ...context, env: scratch.env }, args) });
    if (typeof answer !== "string") return { text: "", ...answer };
    request.onEvent({ kind: "text", text: answer });
    totals.set(request.session.id, (totals.get(request.session.id) ?? 0) + 0.25);
    return { outcome: "done", text: answer, sessionCostUsd: totals.get(request.session.id) };
  }
  const settings = {
    language: "auto",
    models: { spirit: "small" },
    timeouts: { operatorMinutes: 1 },
    budgets: { dayUsd: 5 },
  };
  const open = (more) =>
    openSpirit({
      home,
      cwd: scratch.project,
      env: scratch.env,
      operatorCommand: [process.execPath, scratch.path("operator.cjs")],
      toolsCommand: ["unused"],
      runner: () => ({ agent: { call }, settings }),
      ...more,
    });
  const spirit = open();
  const commands = () => spirit.view().entries.filter(({ kind }) => kind === "command");
  const ran = () => readRecords(scratch.path("ran.jsonl")).records;
  return { home, spirit, open, calls, commands, ran, last: () => spirit.view().entries.at(-1) };
}

const proposing =
  (...args) =>
  async ({ ask }) =>
    ask(...args);

test("a read-only command runs at once, is shown, and its output reaches the model", async () => {
  const { spirit, commands, last } = setUp(proposing("status"));
  await spirit.say("How are things?");
  expect(commands()).toMatchObject([{ line: "operator status", state: "done", asked: false }]);
  expect(last().text).toContain("printed by status");
});

test("any other waits, through words of consent and a restart, then runs once and as shown", async () => {
  const text = "It's $(broken); `really`\nsecond line";
  const { spirit, open, commands, ran, calls } = setUp(
    proposing("ticket", "new", "T-1", "--text", text),
    () => "The user approved.",
  );
  await spirit.say("Make a ticket");
  await spirit.say("yes, run it");
  expect(ran()).toEqual([]);

  const [{ id, state }] = commands();
  const restarted = open();
  const running = restarted.decide(id, true);
  expect(() => spirit.decide(id, true)).toThrow("still answering");
  await running;

  expect(state).toBe("waiting");
  expect(() => spirit.decide(id, true)).toThrow("no longer waits");
  expect(ran()).toEqual([["ticket", "new", "T-1", "--text", text]]);
  expect(commands()).toMatchObject([{ state: "done", asked: true, output: "printed by ticket" }]);
  expect(calls[2].prompt).toContain("printed by ticket");
});

test("a command runs in the folder where it was proposed, whichever chat approves it", async () => {
  const { home, spirit, open, commands, ran } = setUp(proposing("project", "add", "shop", "--repo", "."));
  await spirit.say("Add this one");
  await open({ cwd: home }).decide(commands()[0].id, true);
  expect(ran()).toEqual([["project", "add", "shop", "--repo", "."]]);
});

test.each([
  ["It's broken", `"It's broken"`],
  ["It's $5", `'It'\\''s $5'`],
])("%s is shown as it would be typed", async (text, shown) => {
  const { spirit, commands } = setUp(proposing("rule", text));
  await spirit.say("Rule");
  expect(commands()[0].line).toBe(`operator rule ${shown}`);
});

test("a declined or replaced command never runs, and one reply proposes one", async () => {
  const twice = async ({ ask }) => (await ask("stop")) && ask("halt", "now");
  const { spirit, commands, ran, calls, last } = setUp(twice, proposing("ticket", "close"));
  await spirit.say("one");
  expect(last().text).toContain("one command at a time");
  await spirit.say("two");
  const [first, second] = commands();

  expect(() => spirit.decide(first.id, true)).toThrow("no longer waits");
  await spirit.decide(second.id, false);

  expect(() => spirit.decide(second.id, true)).toThrow("no longer waits");
  expect(commands().map(({ state }) => state)).toEqual(["replaced", "declined"]);
  expect(ran()).toEqual([]);
  expect(calls[2].prompt).toContain("declined");
});

test("a result that the model could not be told is told with the next message, once", async () => {
  const { spirit, commands, calls, last } = setUp(proposing("resume"), () => ({ outcome: "rate-limited" }));
  await spirit.say("go on");
  await spirit.decide(commands()[0].id, true);
  expect(last()).toMatchObject({ kind: "problem", text: expect.stringContaining("busy") });
  await spirit.say("well?");
  await spirit.say("and now?");

  expect(commands()).toMatchObject([{ state: "failed", output: "printed by resume\nExit code 2." }]);
  expect(calls.map(({ prompt }) => prompt.includes("Exit code 2."))).toEqual([false, true, true, false]);
});

test("a reply streams, and one that is stopped keeps what it had said", async () => {
  const { spirit, open } = setUp(async ({ onEvent, signal }) => {
    for (const text of ["Half a ", "thought"]) onEvent({ kind: "text-delta", text });
    await once(signal, "abort");
    return { outcome: "aborted" };
  });
  const deltas = [];
  const leave = spirit.subscribe((event) => event.kind === "delta" && deltas.push(event.text));
  void spirit.say("hi");
  await vi.waitUntil(() => deltas.length === 2, 60_000);
  expect(spirit.view()).toMatchObject({ draft: "Half a thought", busy: "here" });
  expect(open().view().busy).toBe("elsewhere");
  await spirit.stop();
  leave();

  expect(spirit.view()).toMatchObject({
    draft: "",
    busy: false,
    entries: [{ text: "hi" }, { text: "Half a thought" }, { text: "Stopped." }],
  });
});

test("stopping ends an approved command, and makes no further call", async () => {
  const { spirit, commands, ran, calls } = setUp(proposing("atlas"));
  await spirit.say("map it");
  void spirit.decide(commands()[0].id, true);
  await vi.waitUntil(() => ran().length === 1, 60_000);
  await spirit.stop();
  expect(commands()).toMatchObject([{ state: "failed", output: expect.stringContaining("Stopped.") }]);
  expect(calls).toHaveLength(1);
});

test("a command that was running when we died shows as cut short, and a torn line is skipped", async () => {
  const { home, spirit, commands, ran } = setUp(proposing("stop"));
  await spirit.say("stop it");
  const [{ id }] = commands();
  appendFileSync(
    join(home, "spirit/chat.jsonl"),
    `${JSON.stringify({ v: 1, at: 1, type: "started", id, args: ["stop"] })}\n{"v":1,"at`,
  );
  await spirit.say("hello?");

  expect(commands()).toMatchObject([{ state: "cut-short" }]);
  expect(() => spirit.decide(id, true)).toThrow("no longer waits");
  expect(ran()).toEqual([]);
});

test("a message whose reply was never ended leaves a trace", async () => {
  const { home, spirit, last } = setUp();
  await spirit.say("hi");
  expect(last()).toMatchObject({ kind: "spirit" });
  appendFileSync(join(home, "spirit/chat.jsonl"), `${JSON.stringify({ v: 1, at: 1, type: "user", text: "And?" })}\n`);
  expect(last()).toMatchObject({ kind: "problem", text: expect.stringContaining("No reply came") });
});

test.each([
  [["project", "add", "shop", "--repo", "~/shop"], join(homedir(), "shop")],
  [["project", "add", "shop", "--repo=~"], `--repo=${homedir()}`],
  [["rule", "~/shop"], "~/shop"],
])("in %j the last word becomes %s", async (args, word) => {
  const { spirit, commands, ran } = setUp(proposing(...args));
  await spirit.say("Do it");
  await spirit.decide(commands()[0].id, true);
  expect(ran()).toEqual([[...args.slice(0, -1), word]]);
});

test("one session is resumed and costed by its increments; a lost one starts again from the chat so far", async () => {
  const { home, spirit, calls } = setUp(
    () => "First answer",
    undefined,
    () => ({ outcome: "session-missing" }),
  );
  for (const text of ["one", "two"]) await spirit.say(text);
  expect(readLedger(home)).toMatchObject([{ role: "spirit", costUsd: 0.25 }, { costUsd: 0.25 }]);
  await spirit.say("three");

  expect(calls.map(({ session }) => session.resume)).toEqual([false, true, true, false]);
  expect(calls[3]).toMatchObject({ model: "small", prompt: expect.stringContaining("spirit: First answer") });
});

test("no call is made past the day's budget or during a usage limit", async () => {
  const { home, spirit, calls, last } = setUp();
  appendToLedger(home, [
    {
      id: "a",
      role: "plan",
      session: "s",
      at: Date.now(),
      startedAt: 0,
      outcome: "done",
      costUsd: 4.5,
      estimated: false,
    },
  ]);
  await spirit.say("one");
  await spirit.say("two");
  await spirit.say("three");
  expect(last().text).toContain("budget of $5 is spent");
  blockCalls(home, Date.now() + 3_600_000);
  await spirit.say("four");

  expect(last().text).toContain("usage limit");
  expect(calls.map(({ maxCostUsd }) => maxCostUsd)).toEqual([0.5, 0.25]);
});

test("the persona and the memory are the user's to edit, and outlive a new chat", async () => {
  const { home, spirit, calls } = setUp();
  const memory = join(home, "spirit/memory.md");
  await spirit.say("hi");
  writeFileSync(join(home, "spirit/persona.md"), "\uFEFFTalk like a pirate.\r\n");
  writeFileSync(memory, "\uFEFF# Notes\r\n\r\n* Likes tea\r\n1. Works late\r\n");
  expect([
    remember(home, "Ids start with SHOP"),
    remember(home, "works late"),
    forget(home, "likes tea"),
    forget(home, "x"),
  ]).toEqual(["Saved.", "You have that note already.", "Forgotten.", expect.stringContaining("No note")]);
  spirit.startAfresh();
  await spirit.say("hi again");

  expect(readFileSync(memory, "utf8")).toBe("# Notes\n\n1. Works late\n- Ids start with SHOP\n");
  expect(calls[0].systemPrompt).toContain("spirit of the pithead");
  expect(calls[1].systemPrompt).toMatch(/Talk like a pirate\..*Ids start with SHOP/s);
  expect(calls[1].session.resume).toBe(false);
  expect(spirit.view().entries).toHaveLength(2);
  expect(readdirSync(join(home, "spirit")).filter((name) => name.startsWith("chat."))).toHaveLength(2);
});

test("a secret reaches neither the model nor the log, and an empty or huge message is refused", async () => {
  const { home, spirit, calls } = setUp();
  const secret = `ghp_${"a1B2".repeat(9)}`;
  await spirit.say(`The token is ${secret}`);

  expect(calls[0].prompt + readFileSync(join(home, "spirit/chat.jsonl"), "utf8")).not.toContain(secret);
  expect(() => spirit.say(" \n")).toThrow("is empty");
  expect(() => spirit.say("x".repeat(50_001))).toThrow("--file");
});

test("its prompts are as in their reviewed example", async () => {
  const { spirit, commands, calls } = setUp(proposing("halt", "Not today"), () => ({ outcome: "session-missing" }));
  await spirit.say("Hold the ticket");
  await spirit.decide(commands()[0].id, true);

  const shown = [calls[0].systemPrompt, ...calls.map(({ prompt }) => prompt)].join("\n\n=====\n\n");
  await expect(`${shown.replace(/\w{3} \w{3} \d\d \d{4} .*\)/g, "NOW")}\n`).toMatchFileSnapshot("../test/prompts.txt");
});
