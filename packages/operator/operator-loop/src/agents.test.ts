import { scriptedAgent, storyOf } from "@pithead/scripted-ticket";
import { PitheadError } from "@pithead/workspace-fs";
import { expect, test } from "vitest";
import { executorTools, ticketFixture } from "../test/fixture.js";
import { blockedUntil, readLedger } from "./index.js";

const HOUR = 3_600_000;
const STORY = storyOf([
  { kind: "CONFIGURATION", step: "locate" },
  { kind: "CONFIGURATION", step: "apply", writes: { "b.txt": "b\n" } },
]);

async function withAgents(story = STORY) {
  const fixture = await ticketFixture({ story, project: { lab: {} } });
  const clock = {
    time: Date.now(),
    now: () => clock.time,
    sleep: async (ms) => {
      clock.time += ms;
    },
  };
  fixture.runner.clock = clock;
  const hire = (id, capabilities) => ({
    agent: Object.assign(scriptedAgent(story), { id, capabilities }),
    fenceHook: (policy) => [id, policy],
  });
  const limitIn = (hours) => ({ outcome: "usage-limit", resetsAt: clock.time + hours * HOUR });
  const callers = () => readLedger(fixture.home).map(({ role, agent }) => `${role} ${agent}`);
  return { ...fixture, clock, hire, limitIn, callers };
}

test("each role has its own agent and model, and an executor is given only what it can take", async () => {
  const story = storyOf([{ kind: "AUDIT", step: "investigate" }]);
  const { run, runner, hire, callers } = await withAgents(story);
  const executor = {
    ...hire("plain", { subagents: false, preToolHook: false }),
    checkAgent: async () => ({ sandbox: true }),
  };
  runner.agents = { executor };
  runner.settings.models = { operator: "big", executor: "small" };

  await run();

  const { access, model, prompt, systemPrompt } = executor.agent.calls[0].request;
  expect(callers()).toEqual(["plan scripted", "execute plain", "judge scripted"]);
  expect([model, access.hook[0], access.subagents, access.skills]).toEqual(["small", "plain", undefined, undefined]);
  expect(prompt).toContain("# The skill probe");
  expect(systemPrompt).not.toMatch(/Sub-agents|A fence checks/);
});

test("an executor with neither a fence nor a sandbox is refused before anything is spent", async () => {
  const { run, runner, hire, callers } = await withAgents();
  runner.agents = {
    executor: { ...hire("bare", { preToolHook: false }), checkAgent: async () => ({ sandbox: false }) },
  };

  await expect(run()).rejects.toThrow("bare may not change files unattended");
  expect(callers()).toEqual([]);
});

test("at a limit the next agent goes on in the same tree, and the first is used again after its reset", async () => {
  const { run, runner, agent, hire, limitIn, clock, callers, view, scratch, home } = await withAgents();
  const missing = { ...hire("missing"), checkAgent: () => Promise.reject(new PitheadError("NO_AGENT", "Not found.")) };
  const second = hire("second");
  runner.agents = { fallback: [missing, second] };
  runner.settings.models = { executor: "only-the-first-knows-it" };
  agent.intercept = ({ key, request }) => {
    if (key !== "EXECUTE 2") return undefined;
    executorTools(request).write({ "a.txt": "a\n" });
    request.onEvent({ kind: "text", text: "Only b.txt is left." });
    return limitIn(1);
  };
  second.agent.intercept = ({ key }) => {
    expect(blockedUntil(home, clock.time)).toBeUndefined();
    if (key === "REVIEW 2") clock.time += 2 * HOUR;
  };

  expect((await run()).reason).toBe("ready");

  const { prompt, model, session } = second.agent.calls[0].request;
  expect(prompt).toMatch(/Do the apply step.*# What was done so far.*a\.txt \(added.*Only b\.txt is left/s);
  expect([model, session.resume]).toEqual([undefined, false]);
  expect(callers().slice(3)).toEqual(["execute scripted", "execute second", "review second", "judge scripted"]);
  expect(view().units.map(({ agents }) => agents)).toEqual([["scripted"], ["scripted", "second"]]);
  expect(scratch.git("diff", "--name-only", "main", "operator/T-1")).toBe("a.txt\nb.txt");
});

test("with every agent at its limit, the ticket waits for the first reset", async () => {
  const { run, runner, agent, hire, limitIn, clock, callers, home } = await withAgents();
  const second = hire("second");
  runner.agents = { fallback: [second] };
  agent.intercept = () => limitIn(4);
  second.agent.intercept = ({ key, repeat }) => (key === "PLAN 1" && repeat === 0 ? limitIn(1) : undefined);

  expect(await run()).toMatchObject({ reason: "usage-limit", until: clock.time + HOUR });
  expect(blockedUntil(home, clock.time)).toBe(clock.time + HOUR);
  expect((await run({ wait: true })).reason).toBe("ready");
  expect(callers().filter((caller) => caller.endsWith("scripted"))).toEqual(["plan scripted"]);
});

test("an agent that keeps no sessions is asked anew, with its refused answer", async () => {
  const { run, agent } = await withAgents();
  agent.capabilities = { sessions: false };
  agent.intercept = ({ key, repeat }) =>
    key === "PLAN 1" && repeat === 0 ? { structured: { decision: "halt" } } : undefined;

  await run({ units: 1 });

  expect(agent.calls[1].request.prompt).toMatch(/^PLAN unit 1.*\{"decision":"halt"\}.*needs a question/s);
});
