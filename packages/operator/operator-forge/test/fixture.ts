import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { closeTicket, listTickets, saveProject } from "@pithead/operator-loop";
import { BUG_TICKET, BUG_UNITS, FIXED_CART, persistentStoryOf } from "@pithead/scripted-ticket";
import { writeTree } from "@pithead/test-kit";
import { bugUnits, ticketFixture } from "../../operator-loop/test/fixture.js";
import { syncProject } from "../src/index.js";

export const [TITLE, BODY] = BUG_TICKET.split("\n\n");

export const asking = (question) => ({ "^PLAN": { answer: { decision: "halt", question } } });

/** Another proven commit on top of `cart`, the `n`th of its kind. */
export function revisionStory(n, cart = FIXED_CART) {
  const test = `import assert from "node:assert/strict";\nimport { test } from "node:test";\nimport { total } from "../src/cart.js";\n\ntest("revision ${n}", () => assert.equal(total([{ price: 9, quantity: 1, coupon: ${n} }]), 9 - ${n}));\n`;
  const path = `test/revision-${n}.test.js`;
  const fix = { writes: { "src/cart.js": cart.replace("quantity", `quantity - Math.min(item.coupon ?? 0, ${n})`) } };
  const guard = { writes: { [path]: test }, spec: { testFiles: [path] }, verdict: { commitMessage: `Revision ${n}` } };
  return persistentStoryOf(bugUnits(undefined, fix, guard));
}

/** The services keep time in whole seconds. */
export const nextSecond = () => sleep(1020 - (Date.now() % 1000));

/** The shop, pushed to a world's forge, as a project with no open ticket. */
export async function forgeFixture(openWorld, settings = {}) {
  const fixture = await ticketFixture({ story: persistentStoryOf(BUG_UNITS) });
  const { scratch, runner, home } = fixture;
  const world = await openWorld(scratch);
  await closeTicket(fixture.ticket, scratch.env);
  scratch.git("remote", "add", "origin", world.origin);
  scratch.git("push", "--quiet", "origin", "main");
  await world.settle?.();
  const env = Object.assign(scratch.env, world.env);
  runner.env = env;
  const own = { publish: "on", unsandboxedImports: "on", ...world.settings, ...settings };
  const project = saveProject(fixture.project, { ...fixture.project.settings, ...own });
  const ticketOf = (key) => ({ home, project: "shop", id: /^\d/.test(key) ? `issue-${key}` : key });
  return {
    ...fixture,
    world,
    env,
    project,
    ticketOf,
    ids: () => listTickets(project).flatMap(({ id }) => (id === "T-1" ? [] : id)),
    /** The kind of each piece of news. A problem is given in full. */
    sync: async (options = {}) =>
      (await syncProject(project, { env, ...options })).news.map(({ kind, text }) =>
        kind === "problem" ? text : kind,
      ),
    async handOver(title = TITLE, body = BODY) {
      const key = await world.openIssue("stranger", title, body);
      await world.label("writer", key);
      return key;
    },
    /** Somebody else's commit on a branch of origin. */
    pushElsewhere(branch, files) {
      const clone = join(scratch.root, crypto.randomUUID());
      scratch.git("clone", "--quiet", "--branch", branch, world.origin, clone);
      const git = (...args) =>
        scratch.git("-C", clone, "-c", "user.name=W", "-c", "user.email=w@example.invalid", ...args);
      writeTree(clone, files);
      git("add", "--all");
      git("commit", "--quiet", "--message=Meanwhile");
      git("push", "--quiet");
      return git("rev-parse", "HEAD");
    },
    remoteHead: (branch) => scratch.git("ls-remote", "origin", `refs/heads/${branch}`).split("\t")[0],
  };
}
