import { failures, hostTools } from "@pithead/scripted-model";
import { describe, expect, onTestFinished, test } from "vitest";
import { MAIN } from "../hearth.js";
import { TITLE, testMachine } from "./machine.js";
import { openTerminal, until } from "./terminal.js";

const REQUEST = "FIRST: cache the prices in a file";
const CORRECTION = "SECOND: no file after all, keep them in memory";
const NEWS = /taken over by a .*no file after all.*They are in a Map now.*- prices\.js/s;

/** Answers the main agent from a queue, and then hangs. `heard` is what it was last sent. */
async function start(host, machine, steps, options) {
  const queue = [...steps];
  const session = { heard: "", hangs: false, queue };
  function script({ tools, text, prompt }) {
    // Codex offers its tools even when it asks for a title.
    if (tools.length === 0 || prompt.includes("task title")) return "A title";
    session.heard = text;
    session.hangs = queue.length === 0;
    // A CLI may try again after an error.
    return (queue[0]?.error ? queue[0] : queue.shift()) ?? { hang: true };
  }
  const terminal = await openTerminal(host, machine, script, { subscription: true, ...options });
  onTestFinished(terminal.close);
  await terminal.ready();
  return Object.assign(session, terminal);
}

const takeOver = (machine, heir) =>
  machine.session(heir, CORRECTION, {
    SECOND: [hostTools(heir).write(machine.path("prices.js"), "new Map();\n"), "They are in a Map now."],
  });

describe.each([
  ["claude-code", "codex", /limit/i, "/exit"],
  ["codex", "claude-code", /usage limit/i, "/quit"],
  ["gemini-cli", "claude-code", /Stop/, "/quit"],
])("%s in a terminal", (host, heir, limitShown, quit) => {
  async function atWork(...ending) {
    const machine = testMachine();
    await machine.install(host, heir);
    const write = hostTools(host).write(machine.path("cache.js"), "export {};\n");
    const terminal = await start(host, machine, [write, ...ending]);
    await terminal.type(REQUEST);
    return { machine, terminal };
  }

  test("left open at its limit, is taken over at once, and is told so on the way back", async () => {
    const { machine, terminal } = await atWork(failures.usageLimit());
    await terminal.sees(limitShown);
    if (host === "gemini-cli") await terminal.choose("Stop");
    await until(async () => (await machine.coalhearth("list")).stdout.includes("hit a limit"), terminal.screen);

    const { told } = await takeOver(machine, heir);
    expect(told).toMatch(/stopped by a rate or usage limit\. That agent is still open.*cache the prices.*- cache\.js/s);

    terminal.queue.splice(0, 1, "Nothing is left.");

    await terminal.type("THIRD: go on");
    await terminal.sees(/Nothing is left/);
    expect(terminal.heard).toMatch(NEWS);
    await terminal.sees(/CoalHearth: .* took this work over/);
    expect(machine.problems()).toEqual([]);
  });

  test("whose window is closed gives a block, of which the person in the next one is told", async () => {
    const { machine, terminal } = await atWork();
    await until(() => terminal.hangs, terminal.screen);
    await terminal.close();

    const command = [process.execPath, MAIN, "handoff", host, "--"];
    expect((await machine.coalhearth("list")).stdout).toContain("interrupted, on offer");
    const next = await start(host, machine, ["Hello."], { command });
    await next.type("hi");
    await next.sees(/CoalHearth: .* was cut off .*cache the prices/);
    await next.sees(/Hello\./);
    expect(next.heard).toMatch(/killed or closed.*cache the prices.*- cache\.js/s);
    expect((await machine.session(heir, "continue")).told).toContain(TITLE);
  });

  test("raises no alarm after Esc and a typed exit", async () => {
    const { machine, terminal } = await atWork();
    await until(() => terminal.hangs, terminal.screen);
    await terminal.press("Escape");
    await terminal.sees(/interrupted|cancelled/i);
    await terminal.type(quit);
    await terminal.exits();

    const { told } = await machine.session(heir, "continue");
    expect([told.includes("The user cancelled a"), told.includes("cache the prices")]).toEqual([true, false]);
  });
});

test("Claude Code, going on by itself when its limit has reset, is told what Codex did", async () => {
  const machine = testMachine();
  await machine.install("claude-code", "codex");
  const terminal = await start("claude-code", machine, []);
  terminal.queue.push(failures.usageLimit(Date.now() + 20_000));
  await terminal.type(REQUEST);
  await terminal.sees(/limit/i);
  terminal.queue.splice(0, 1, "Nothing is left.");
  await takeOver(machine, "codex");
  await terminal.sees(/Nothing is left/);
  expect(terminal.heard).toMatch(/limit has reset/);
  expect(terminal.heard).toMatch(NEWS);
  expect(Object.values(machine.journals()).join()).not.toContain("has reset");
});

test("OpenCode shows the person a toast with the first prompt", async () => {
  const machine = testMachine();
  await machine.install("claude-code", "opencode");
  await machine.session("claude-code", REQUEST, [failures.rateLimit()]);
  const terminal = await start("opencode", machine, ["Hello."]);
  await terminal.type("hi there");
  // Once the prompt is drawn above it, and not only for the instant before.
  await terminal.sees(/hi there.*CoalHearth: Claude Code hit a limit/s);
});
