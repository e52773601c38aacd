import { once } from "node:events";
import { join } from "node:path";
import { addProject, rule, saveProject, viewTicket } from "@pithead/operator-loop";
import { BUG_UNITS, persistentStoryOf, scriptedAgent } from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { dueTickets, takeTicket } from "../src/index.js";
import { asking, forgeFixture } from "./fixture.js";
import { githubWorld } from "./github-server.js";

const REF = "refs/operator/tickets/issue-1";

/** The fixture's machine, and a second with a clone and a home of its own. */
async function twoMachines() {
  const fixture = await forgeFixture(githubWorld);
  const { scratch, world, env, project, runner, handOver } = fixture;
  const repo = join(scratch.root, "second");
  scratch.git("clone", "--quiet", "-c", "user.name=S", "-c", "user.email=s@example.invalid", world.origin, repo);
  const added = await addProject({ home: join(scratch.root, "second-home"), project: "store" }, { repo, env });
  const second = saveProject(added, { ...project.settings, repo });
  const other = scriptedAgent(persistentStoryOf(BUG_UNITS));
  await handOver();
  return {
    ...fixture,
    other,
    second,
    takeHere: () => takeTicket(project, "1", runner),
    takeThere: () => takeTicket(second, "issue-1", { ...runner, agent: other }),
  };
}

test("of two machines that take a ticket at once, one works on it", async () => {
  const { takeHere, takeThere, agent, other, world } = await twoMachines();
  const outcomes = (await Promise.all([takeHere(), takeThere()])).map(({ outcome }) => outcome);
  expect(outcomes.sort()).toEqual(["claimed-elsewhere", "worked"]);
  expect([Math.min(agent.calls.length, other.calls.length), world.pulls().length]).toEqual([0, 1]);
});

test("a question that one machine asked is answered on another, and what never left the first is set aside", async () => {
  const { takeHere, takeThere, agent, world, second, env, ticketOf, run, view } = await twoMachines();
  agent.story = asking("Cents?");
  expect((await takeHere()).news).toMatchObject([{ kind: "posted" }]);
  expect(await dueTickets(second, { env })).toEqual([]);
  world.comment("writer", "1", "In cents.");
  expect(await dueTickets(second, { env })).toEqual(["issue-1"]);
  expect((await takeThere()).news).toMatchObject([{ kind: "ruled" }, { kind: "published" }]);
  expect(viewTicket({ ...second, id: "issue-1" }).rulings).toMatchObject([{ question: "Cents?" }]);

  rule(ticketOf("1"), "In dollars.");
  await expect(run({}, ticketOf("1"))).rejects.toThrow("operator ticket take issue-1");
  expect((await takeHere()).news).toMatchObject([{ text: expect.stringContaining("set aside in") }]);
  expect([view(ticketOf("1")).status, agent.calls.length, world.comments("1").length]).toEqual(["ready", 1, 2]);
});

test("a machine that has lost its claim stops, and writes nothing more", async () => {
  const { takeHere, agent, scratch, world } = await twoMachines();
  const onOrigin = (...args) => scratch.git("-C", world.origin, ...args);
  const theirs = onOrigin("rev-parse", "main");
  agent.intercept = async ({ key, request }) => {
    if (key === "PLAN 1") return void onOrigin("-c", "core.filesRefLockTimeout=-1", "update-ref", REF, theirs);
    if (!request.signal.aborted) await once(request.signal, "abort");
    return { outcome: "aborted" };
  };
  await expect(takeHere()).rejects.toThrow("Another machine has claimed it");
  expect([onOrigin("rev-parse", REF), world.pulls()]).toEqual([theirs, []]);
});

test("an issue that is closed during a run stops it after that step", async () => {
  const { sync, agent, world, run, ticketOf, view } = await twoMachines();
  await sync();
  const told = [];
  agent.intercept = async () => {
    world.close("1");
    told.push(...(await sync()));
  };
  expect((await run({}, ticketOf("1"))).reason).toBe("halted");
  expect(told).toEqual([expect.stringContaining("Its run stops after this step")]);
  expect([await sync(), view(ticketOf("1")).status, world.comments("1")]).toEqual([["closed"], "closed", []]);
});
