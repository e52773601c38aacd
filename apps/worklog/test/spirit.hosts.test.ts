import { listProjects, operatorHome, readLedger, viewTicket } from "@pithead/operator-loop";
import { connectHosts, limitHeaders } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { BUG_STORY, BUG_TICKET, modelScript, SHOP, SHOP_LAB } from "@pithead/scripted-ticket";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, onTestFinished, test } from "vitest";
import { OPERATOR } from "../../operator/test/command.js";
import { accessibilityFaults, testUi, visit } from "./visit.js";

const operator = (...args) => ({ name: "mcp__spirit__operator", input: { args } });

/** The spirit's replies go by the first key found in the user's message or decision. Every other call is the ticket's. */
async function setUp(repliesIn, options) {
  const scratch = testScratch(SHOP);
  scratch.initGit();
  const replies = repliesIn(scratch);
  const work = modelScript(BUG_STORY);
  const model = await testModel((request) => {
    if (!request.tools.includes("mcp__spirit__operator"))
      return request.prompt.startsWith("EXECUTE") ? { hang: true } : work(request);
    const said = /The user (declined|approved).*\n.*\n.*/.exec(request.prompt)?.[0] ?? request.prompt.split("\n---")[0];
    const step = Object.entries(replies).find(([key]) => said.includes(key))[1][request.turn];
    return typeof step === "function" ? step(request) : step;
  });
  Object.assign(scratch.env, connectHosts("claude-code", scratch, model, options));
  onTestFinished(async () => void (await scratch.run([...OPERATOR, "stop"])));
  return { scratch, model, home: operatorHome(scratch.env) };
}

test("in the page, the chat goes from hi to a running ticket, and its history survives a reload", async () => {
  const { scratch, model, home } = await setUp(
    ({ project }) => ({
      "operator project add": [operator("atlas"), "Now an agent maps it."],
      "operator atlas answer": [operator("lab", "config", "test", SHOP_LAB.test), "This is how its tests run."],
      "operator atlas": [operator("atlas", "questions"), ({ toolResults }) => /Are prices.*/.exec(toolResults[0])[0]],
      "operator lab config": ["What is wrong?"],
      "operator ticket new": [operator("run", "-t", "T-1", "-n", "0"), "Shall I start it?"],
      "operator run": ["It is on its way."],
      "That one": [operator("project", "add", "shop", "--repo", project), "This registers it."],
      "In cents": [operator("atlas", "answer", "1", "In cents"), "This stores your answer."],
      "Three mugs": [operator("ticket", "new", "T-1", "--text", BUG_TICKET), "This writes the ticket."],
      hi: [
        operator("repos"),
        ({ toolResults }) => ({
          text: `I found ${/\S+shop/.exec(toolResults[0])}. Which one?`,
          headers: limitHeaders({ fiveHour: 0.37 }),
        }),
      ],
    }),
    { subscription: true },
  );
  const { page, button, row, shows } = await visit((await testUi(scratch, "--port=0")).url);
  const box = page.getByLabel("Message to the spirit");
  async function after(reply) {
    await page.locator(".by-spirit", { hasText: reply }).waitFor();
    await button("Send").waitFor();
  }
  async function say(text, reply) {
    await box.fill(text);
    await box.press("Enter");
    await after(reply);
  }
  async function approve(reply) {
    await button("Run it").click();
    await after(reply);
  }

  await button("Ask the spirit").click();
  await shows("Help me get started");
  expect(await accessibilityFaults(page)).toEqual([]);
  await say("hi", `I found ${scratch.project}`);
  await page.locator(".gauge", { hasText: "5-hour 37%" }).waitFor();
  await say("That one", "This registers it.");
  await page.reload();
  await shows(`operator project add shop --repo ${scratch.project}`);
  expect(listProjects(home)).toEqual([]);
  await approve("Now an agent maps it.");
  await approve("Are prices in dollars or in cents?");
  await say("In cents", "This stores your answer.");
  await approve("This is how its tests run.");
  await approve("What is wrong?");
  await say(BUG_TICKET, "This writes the ticket.");
  await approve("Shall I start it?");
  await approve("It is on its way.");
  await row("T-1").getByText("Running").waitFor();
  await row("T-1").locator("[aria-current=step]", { hasText: "reproduce" }).waitFor();

  const history = await page.locator(".chat-log").textContent();
  await page.reload();
  await after("It is on its way.");
  expect(await page.locator(".chat-log").textContent()).toBe(history);
  expect(await page.locator(".ran .badge").allTextContents()).toEqual([
    "Read-only",
    "Ran",
    "Ran",
    "Read-only",
    "Ran",
    "Ran",
    "Ran",
    "Ran",
  ]);
  expect(viewTicket({ home, project: "shop", id: "T-1" })).toMatchObject({
    status: "running",
    text: `${BUG_TICKET}\n`,
  });
  expect(listProjects(home)).toMatchObject([{ openQuestions: 0, settings: { lab: SHOP_LAB } }]);
  expect(model.requests[0].tools.toSorted()).toEqual(
    ["forget", "operator", "remember"].map((name) => `mcp__spirit__${name}`),
  );
  expect(readLedger(home).filter(({ role }) => role === "spirit")).toHaveLength(10);
});

test("in a terminal, only a y runs a command; each reply is printed once; memory reaches the next chat", async () => {
  const { scratch, model, home } = await setUp(() => ({
    declined: ["As you wish."],
    approved: ["It is registered \u001b[2J now."],
    "Add it": [operator("project", "add", "shop"), "This registers it."],
    "Call me": [
      { text: "One moment.", tools: [{ name: "mcp__spirit__remember", input: { note: "Prefers short answers" } }] },
      operator("next"),
      "Noted for later.",
    ],
    Again: ["Hello again."],
  }));
  const chat = (input, ...args) => scratch.run([...OPERATOR, "chat", ...args], { input });

  const first = await chat("Call me briefly\nAdd it\nyes please, whatever\nAdd it\n");
  expect(first).toMatchObject({ exitCode: 0, stderr: expect.stringContaining("Not run.") });
  expect(first.stdout.split("\n").toSorted()).toEqual(
    [
      "One moment.",
      "Remembered: Prefers short answers",
      "$ operator next",
      "Noted for later.",
      "This registers it.",
      "$ operator project add shop",
      "As you wish.",
      "This registers it.",
      "$ operator project add shop",
      "",
    ].toSorted(),
  );
  expect(listProjects(home)).toEqual([]);

  const second = await chat("y\n", "--new", "Add it");
  expect(second.stdout).toContain("It is registered \ufffd[2J now.");
  expect(listProjects(home)).toMatchObject([{ name: "shop" }]);
  expect(model.requests.at(-1).system).toContain("Prefers short answers");
  expect(model.requests.at(-1).text).not.toContain("Noted for later.");
});
