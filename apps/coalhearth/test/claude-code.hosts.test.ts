import { connectHosts, failures, hostTools, runHost } from "@pithead/scripted-model";
import { repositoryPath } from "@pithead/test-kit";
import { describe, expect, it } from "vitest";
import { hearth, TITLE } from "./hearth.js";

const HOST = "claude-code";
const REQUEST = "Raise the tax rate, and keep 合計 in cents";
const tools = hostTools(HOST);
/** In the moment after a step, neither its hook nor the transcript has it yet. */
const HANG = { hang: true, delayMs: 1000 };

/** A project in which the real CLI has the plugin, through `coalhearth install` alone. */
async function installed(files) {
  const project = hearth(files);
  expect((await project.cli("install", HOST)).exitCode).toBe(0);
  const run = (prompt, script, options) => runHost(HOST, project.scratch, { prompt, script, ...options });
  return {
    ...project,
    run,
    write: (name) => tools.write(project.scratch.path(name), "x"),
    /** All that the model reads at the start of a new session. */
    heard: async () => (await run("continue")).requests[0].text,
  };
}

describe("CoalHearth in the real Claude Code", () => {
  it("is a valid plugin", async () => {
    const { scratch } = hearth();
    const env = connectHosts(HOST, scratch, { url: "http://127.0.0.1:9" });
    const result = await scratch.run(
      ["claude", "plugin", "validate", "--strict", repositoryPath("apps/coalhearth/dist")],
      { env },
    );
    expect(result).toMatchObject({ exitCode: 0 });
  });

  it("a kill gives the block, with a file that sed changed; finishing the job retires it", async () => {
    const { run, write, heard, problems } = await installed({ "rates.js": "0.1" });
    await run(REQUEST, [write("cart.js"), tools.run("sed -i s/0.1/0.2/ rates.js"), tools.run("exit 3"), HANG]);
    const [first] = (await run("continue", [write("till.js")])).requests;
    for (const part of [
      TITLE,
      "killed or closed",
      REQUEST,
      "- cart.js (as left)",
      "someone else (1):\n- rates.js",
      "failing command: exit 3",
    ]) {
      expect(first.text).toContain(part);
    }
    expect(await heard()).not.toContain("CoalHearth Warm");
    expect(problems()).toEqual([]);
  });

  it("a usage limit gives the block, with the reset time", async () => {
    const { run, write, heard } = await installed();
    await run(REQUEST, [write("cart.js"), failures.usageLimit()], { subscription: true });
    expect(await heard()).toMatch(
      /stopped by a rate or usage limit.*The host's message: .*resets.*Raise the tax rate/s,
    );
  });

  it("a clean exit gives nothing", async () => {
    const { run, write, heard, handoff } = await installed();
    await run(REQUEST, [write("cart.js")]);
    expect(await heard()).not.toMatch(/CoalHearth Warm|\[CoalHearth\]/);
    expect(handoff().status).toBe("completed");
  });

  it("a compaction brings back a rule that the summary dropped", async () => {
    const { run, write, handoff } = await installed();
    await run("Look around");
    const args = ["--resume", handoff().sessionId];
    await run("Never touch legacy/", [write("cart.js")], { args });
    await run("/compact", () => "A summary with nothing in it.", { args });
    const { text } = (await run("Go on", [], { args })).requests[0];
    expect(text).toMatch(/context was compacted.*2\. Never touch legacy\/.*- cart\.js/s);
    expect(text).not.toContain(TITLE);
  });

  it("--resume is told only of drift and the dead subagent", async () => {
    const { scratch, run, write, handoff } = await installed();
    const dispatch = tools.subagent("Audit the prices", "AUDIT now");
    await run(REQUEST, { [REQUEST]: [write("cart.js"), dispatch], AUDIT: [HANG] });
    scratch.write({ "cart.js": "changed by the user" });
    const { text } = (await run("Go on", [], { args: ["--resume", handoff().sessionId] })).requests[0];
    expect(text).toMatch(
      /was reopened.*never returned: Audit the prices \(general-purpose, id \w+\).*- cart\.js \(changed since\)/s,
    );
    expect(text).not.toContain(TITLE);
  });

  it("a subagent that dies on a 429 is named at the next prompt, once", async () => {
    const { run, handoff } = await installed();
    const dispatch = tools.subagent("Audit the prices", "AUDIT now", { background: true });
    await run(REQUEST, { [REQUEST]: [dispatch, "Waiting."], AUDIT: [{ ...failures.rateLimit(), delayMs: 1000 }] });
    const { text } = (await run("Go on", [], { args: ["--resume", handoff().sessionId] })).requests[0];
    expect(text.match(/- failed: Audit the prices .*429/g)).toHaveLength(1);
    expect(text).toContain("self-reported");
  });

  it("a legacy config gives its notice, and its language the directive", async () => {
    const { scratch, heard } = await installed({ ".coalhearth.json": '{ "language": "th" }' });
    const text = await heard();
    expect(text).toContain(
      `[CoalHearth] LEGACY: ${scratch.path(".coalhearth.json")} is deprecated but still read; canonical = .claude/coal/coalhearth.json`,
    );
    expect(text).toMatch(/\[CoalHearth\] .*Thai/);
  });

  it("/coalhearth:stats in a reopened session does not finish its request", async () => {
    const { run, write, heard, handoff } = await installed();
    await run(REQUEST, [write("cart.js"), HANG]);
    await run("/coalhearth:stats", () => "Here they are.", { args: ["--resume", handoff().sessionId] });
    expect(await heard()).toContain(`(not finished) ${REQUEST}`);
  });

  it("/coalhearth:handoff offers a finished session", async () => {
    const { run, heard, handoff } = await installed();
    await run(REQUEST, ["It is at 20% now."]);
    const { requests } = await run("/coalhearth:handoff", [], { args: ["--resume", handoff().sessionId] });
    expect(requests[0].text).toContain("Handing over claude-code-");
    expect(await heard()).toMatch(/handed its work over.*Raise the tax rate.*at 20% now/s);
  });

  it("a kill after EnterWorktree gives the block in the worktree and at the root", async () => {
    const { scratch, run, write, heard } = await installed();
    const cwd = scratch.path(".claude/worktrees/tax");
    await run(REQUEST, [{ name: "EnterWorktree", input: { name: "tax" } }, write(`${cwd}/rates.js`), HANG]);
    const [there, here] = [(await run("hi", [], { cwd })).requests[0].text, await heard()];
    expect(there).toMatch(/Recovery.*Raise the tax rate.*- rates\.js \(as left\)/s);
    expect(here).toContain(`Folder: ${cwd}, on branch worktree-tax. The work is there`);
    for (const text of [there, here]) expect(text).toContain("Its transcript: ");
  });

  it("a plan that was never approved arrives whole, with its file", async () => {
    const { run, heard } = await installed();
    const plan = Array.from({ length: 60 }, (_, step) => `${step + 1}. Move rate number ${step} to the table`);
    const writePlan = ({ text }) => tools.write(/\/\S*\/plans\/\S+\.md/.exec(text)[0], plan.join("\n"));
    await run(REQUEST, [writePlan, HANG], { args: ["--permission-mode", "plan"] });
    const text = await heard();
    expect(text).toMatch(/with no approval recorded \(in \S+\.md\)/);
    expect(text).toContain(plan.join("\n  "));
  });

  it("/coalhearth:stats gives the model the real figures, and /coalhearth:update may run its check", async () => {
    const { run, write } = await installed();
    await run(REQUEST, [write("cart.js")]);
    expect((await run("/coalhearth:stats")).requests[0].text).toMatch(/Files changed +1\n/);
    const update = ({ text, turn }) => (turn === 0 ? tools.run(/node "[^"]+main\.js" update/.exec(text)[0]) : "Done.");
    const { requests } = await run("/coalhearth:update", update, {
      env: { npm_config_registry: "http://127.0.0.1:9" },
    });
    expect(requests[1].toolResults[0]).toContain("offline");
  });
});
