import { dirname } from "node:path";
import { BUG_UNITS, FIXED_CART, GUARD_TEST, SHOP, SHOP_LAB, storyOf } from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { bugUnits, ticketFixture, writeScript } from "../../test/fixture.js";
import { changeProject, createTicket, landTicket, withStandings } from "../index.js";

async function readyTicket(options?) {
  const fixture = await ticketFixture(options);
  const { scratch, ticket, runner, project, view } = fixture;
  await fixture.run();
  return {
    ...fixture,
    land: () => landTicket(ticket, runner),
    standing: async () => (await withStandings(project, [view()], scratch.env))[0].standing,
    revisionMatches: (example) =>
      expect(`${view().revisions[0].replace(/\b[0-9a-f]{12}\b/g, "0123456789ab")}\n`).toMatchFileSnapshot(
        `../../test/revisions/${example}.txt`,
      ),
    commitOnTrunk(files) {
      scratch.write(files);
      scratch.git("add", "--all");
      scratch.git("commit", "--quiet", "--message=Meanwhile");
      return scratch.git("rev-parse", "main");
    },
  };
}

test("a ticket lands on a trunk that has moved, once its checkout is clean", async () => {
  const { scratch, land, standing, commitOnTrunk, view } = await readyTicket();
  const trunk = commitOnTrunk({ "README.md": "Shop\n" });
  scratch.write({ "README.md": "Mine\n" });
  await expect(land()).rejects.toThrow("has uncommitted changes");
  expect([scratch.read("README.md"), await standing()]).toEqual(["Mine\n", { state: "clean" }]);
  scratch.git("checkout", ".");
  const stopAtOnce = writeScript(`${scratch.root}/bin/stop`, 'echo break > "$1"');
  scratch.git("-c", `sequence.editor=${stopAtOnce}`, "rebase", "--interactive", "HEAD^");
  await expect(land()).rejects.toThrow("in the middle of rebasing main");
  scratch.git("rebase", "--abort");

  expect(await land()).toMatchObject({
    outcome: "landed",
    checks: [{ check: "gate" }, { check: "ab", summary: expect.stringContaining("GUARDS") }],
  });
  expect([scratch.git("rev-parse", "main^"), scratch.read("src/cart.js")]).toEqual([trunk, FIXED_CART]);
  expect([scratch.git("status", "--porcelain"), view().status]).toEqual(["", "closed"]);
});

test("a ticket's standing follows trunk forward and back, and the ticket's own branch", async () => {
  const { scratch, standing, commitOnTrunk, view } = await readyTicket();
  const start = scratch.git("rev-parse", "main");
  expect(await standing()).toEqual({ state: "clean" });
  scratch.git("merge", "--quiet", "--ff-only", view().branch);
  expect(await standing()).toEqual({ state: "merged" });
  const later = commitOnTrunk({ "README.md": "Shop\n" });
  expect(await standing()).toEqual({ state: "merged" });
  scratch.git("reset", "--quiet", "--hard", start);
  expect(await standing()).toEqual({ state: "clean" });
  commitOnTrunk({ "README.md": "Store\n" });
  expect(await standing()).toEqual({ state: "clean" });
  scratch.git("branch", "--force", view().branch, later);
  expect(await standing()).toEqual({ state: "conflicts", files: ["README.md"] });
});

test("a conflict leaves trunk alone, and the next run makes the change again", async () => {
  const { scratch, land, standing, commitOnTrunk, view, agent, run, revisionMatches } = await readyTicket();
  const renamed = (text) => text.replaceAll("sum", "all");
  const trunk = commitOnTrunk({ "src/cart.js": renamed(SHOP["src/cart.js"]) });

  expect(await standing()).toEqual({ state: "conflicts", files: ["src/cart.js"] });
  expect(await land()).toMatchObject({ outcome: "conflict", files: ["src/cart.js"] });
  expect(scratch.git("rev-parse", "main")).toBe(trunk);
  expect(view()).toMatchObject({ status: "paused", revisions: [expect.stringContaining("src/cart.js")] });
  await revisionMatches("conflict");

  const again = bugUnits(undefined, { writes: { "src/cart.js": renamed(FIXED_CART) } }, { writes: {} });
  agent.story = storyOf([...BUG_UNITS, ...again]);
  expect((await run()).reason).toBe("ready");
  expect(await land()).toMatchObject({ outcome: "landed" });
  expect([scratch.read("src/cart.js"), scratch.read("test/quantity.test.js")]).toEqual([
    renamed(FIXED_CART),
    GUARD_TEST,
  ]);
});

test("a test that trunk has gained and the ticket breaks is named, and a squash counts as merged", async () => {
  const lab = { ...SHOP_LAB, suite: "node --test" };
  const { scratch, land, commitOnTrunk, view, revisionMatches } = await readyTicket({ project: { lab } });
  const bare = GUARD_TEST.replace(/"three.*"/, '"no quantity"').replace(", quantity: 3 }]), 12", " }]), 4");
  const trunk = commitOnTrunk({ "test/bare.test.js": bare });

  const { outcome, checks } = await land();
  expect([outcome, checks.at(-1).tests]).toEqual(["failed", [expect.stringContaining("no quantity")]]);
  expect([scratch.git("rev-parse", "main"), view().revisions]).toEqual([
    trunk,
    [expect.stringContaining("no quantity")],
  ]);
  await revisionMatches("failure");

  const other = await readyTicket();
  other.scratch.git("merge", "--squash", "operator/T-1");
  other.commitOnTrunk({});
  expect([await other.standing(), (await other.land()).outcome]).toEqual([{ state: "merged" }, "already-merged"]);
});

test("an imported ticket waits for a sandbox, sees no token, and closes no issue from a commit", async () => {
  const commitMessage = "Count quantities\n\nFixes #7, closes acme/shop#8.";
  const story = storyOf(bugUnits(undefined, undefined, { verdict: { commitMessage } }));
  const { scratch, project, runner, run, agent } = await ticketFixture({ story });
  const source = { url: "http://127.0.0.1/acme/shop/issues/1" };
  const ticket = await createTicket(project, { id: "I-1", text: "Wrong total. Fixes #7", source }, scratch.env);
  const noSandbox = writeScript(`${scratch.root}/bin/bwrap`, "exit 1");
  runner.env = { ...scratch.env, PATH: `${dirname(noSandbox)}:${scratch.env.PATH}`, GITEA_TOKEN: "t0ken" };

  await expect(run({}, ticket)).rejects.toThrow("unsandboxedImports on");
  expect(agent.calls).toEqual([]);

  await changeProject(project, "unsandboxedImports", ["yes"]);
  expect((await run({}, ticket)).reason).toBe("ready");
  expect(agent.calls.filter(({ request }) => request.env.GITEA_TOKEN)).toEqual([]);
  expect(scratch.git("log", "-1", "--format=%b", "operator/I-1")).toContain(
    "Fixes issue #7, closes issue acme/shop#8.",
  );
});
