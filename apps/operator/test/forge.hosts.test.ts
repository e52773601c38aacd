import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUG_UNITS, FIXED_CART, GUARD_TEST, persistentStoryOf } from "@pithead/scripted-ticket";
import { forgeProgram, type Gitea, startGitea } from "@pithead/test-kit";
import { readProcessStat } from "@pithead/workspace-fs";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { asking, forgeFixture } from "../../../packages/operator/operator-forge/test/fixture.js";
import { giteaWorld } from "../../../packages/operator/operator-forge/test/gitea-world.js";
import { writeScript } from "../../../packages/operator/operator-loop/test/fixture.js";
import { addStandIn, OPERATOR, operatorIn } from "./command.js";

const STORY = persistentStoryOf(BUG_UNITS);
const PATIENCE = { timeout: 400_000, interval: 1000 };

let gitea: Gitea;
beforeAll(async () => {
  gitea = await startGitea();
});
afterAll(() => gitea.stop());

async function onGitea(settings = {}) {
  const fixture = await forgeFixture((scratch) => giteaWorld(scratch, gitea), settings);
  const { scratch } = fixture;
  const bin = join(scratch.root, "bin");
  writeScript(join(bin, "operator"), `exec ${OPERATOR.join(" ")} "$@"`);
  const runners = join(scratch.root, "runners");
  mkdirSync(runners);
  const flags = ["--platform=ubuntu-latest=-self-hosted", "--no-cache-server", "--container-daemon-socket=-"];
  // The runners have a home of their own, with no credentials, and get the token only as a secret.
  const env = { HOME: runners, GITEA_TOKEN: undefined, ACT_DISABLE_VERSION_CHECK: "1" };
  return {
    ...fixture,
    ...operatorIn(scratch),
    install: `export PATH="${bin}:$PATH"; echo ${bin} >> "$GITHUB_PATH"`,
    act: (...args) => scratch.run([forgeProgram("act"), ...args, "--workflows=.gitea/workflows", ...flags], { env }),
  };
}

test("the workflows pass actionlint, for GitHub and Gitea, and no command in them holds an expression", async () => {
  const { operator, json, scratch } = await onGitea({ label: "it's $(mine)", jiraQuery: 'project = "SHOP"' });
  const files = [];
  for (const forge of ["github", "gitea"]) {
    await operator("project", "set", "forge", forge);
    files.push(await json("workflow", "--max-tickets=4", "--max-cost=2.5"), await json("workflow", "--proof"));
  }
  const linted = await scratch.run([forgeProgram("actionlint"), ...files.map(({ path }) => path)]);
  expect(linted).toEqual({ exitCode: 0, stdout: "", stderr: "" });
  expect(files[0].text).toContain("4 x $2.5 = $10");
  for (const { text } of files) expect(text).not.toMatch(/^(?! *\w+: \$\{\{ [^}]+ \}\}$).*\$\{\{|run: .*\$\{\{/m);
  expect((await operator("workflow")).stderr).toContain("exists, and differs");
  await operator("project", "set", "label", "$".concat("{{ secrets.KEY }}"));
  expect((await operator("workflow", "--print")).stderr).toContain("as an expression");
});

test("under act, three tickets run on parallel jobs, and the next run finishes the one whose job was killed", async () => {
  const fixture = await onGitea({ forgeUrl: undefined, unsandboxedImports: undefined });
  const { operator, json, scratch, world, handOver, act, install } = fixture;
  const hang = join(scratch.root, "hang");
  writeFileSync(hang, "");
  const fix = Object.entries(STORY).find(([cue]) => /EXECUTE.*fix/.test(cue))[1];
  const claude = addStandIn(scratch, {
    ...STORY,
    "issue-2 EXECUTE 2": { ...fix, runs: [`while test -e ${hang}; do sleep 0.2; done`] },
  });
  for (const title of ["$(touch owned)", "Second", "`touch owned`"]) await handOver(title);
  await world.label("stranger", await world.openIssue("stranger", "Not handed over", "No."));
  await operator("workflow", "--install", install, "--claim-minutes=0.5");
  const runWorkflow = () => act("workflow_dispatch", `--secret=OPERATOR_TOKEN=${gitea.tokens.owner}`);
  const shared = (id) => {
    scratch.git("fetch", "--quiet", "origin", `+refs/operator/tickets/${id}:refs/test/${id}`);
    return scratch.git("show", `refs/test/${id}:records/events.jsonl`);
  };

  const first = runWorkflow();
  const stuck = await Promise.race([
    first.then(({ stdout, stderr }) => Promise.reject(new Error(stdout + stderr))),
    vi.waitFor(() => {
      expect(shared("issue-2").match(/"call-started".*"execute"/g)).toHaveLength(2);
      return claude.calls().find(({ ticket, key }) => ticket === "issue-2" && key === "EXECUTE 2").pid;
    }, PATIENCE),
  ]);
  expect(await json("ticket", "take", "2")).toMatchObject({ outcome: "claimed-elsewhere" });
  for (const pid of [readProcessStat(stuck).parent, stuck]) process.kill(pid, "SIGKILL");
  rmSync(hang);
  const { exitCode, stdout } = await first;
  expect([exitCode, (await world.pulls()).length, stdout.includes(gitea.tokens.owner)], stdout).toEqual([1, 2, false]);

  const due = async () => JSON.parse((await operator("sync", "--list")).stdout);
  await vi.waitFor(async () => expect(await due()).toEqual(["issue-2"]), PATIENCE);
  const second = await runWorkflow();
  expect(second.exitCode, second.stdout).toBe(0);
  const pulls = await world.pulls();
  expect(pulls.map(({ body }) => /Closes #(\d)\s+\*\*Label: proven/.exec(body)[1]).sort()).toEqual(["1", "2", "3"]);
  const calls = claude.calls().map(({ ticket, key }) => `${ticket} ${key}`);
  expect(calls).toEqual([...new Set(calls)]);
  expect(calls.filter((call) => /PLAN|SURVEY/.test(call)).sort()).toEqual([
    "issue-1 PLAN 1",
    "issue-2 PLAN 1",
    "issue-2 SURVEY 2",
    "issue-3 PLAN 1",
  ]);
  expect(shared("issue-2")).not.toContain(scratch.root);

  // A laptop leaves shared tickets alone, until it claims one.
  expect([await due(), await fixture.sync()]).toEqual([[], ["refused", "refused", "refused", "refused"]]);
  await world.merge(pulls[0].number);
  const [merged] = await due();
  expect((await json("ticket", "take", merged)).news).toMatchObject([{ kind: "closed" }]);
  expect(await due()).toEqual([]);
});

test("under act, the proof of anybody's pull request goes into the job's summary", async () => {
  const { operator, scratch, act, install } = await onGitea();
  await operator("workflow", "--proof", "--install", install);
  const base = { sha: scratch.git("rev-parse", "HEAD") };
  scratch.write({ "src/cart.js": FIXED_CART, "test/quantity.test.js": GUARD_TEST });
  scratch.git("add", "--all");
  scratch.git("commit", "--quiet", "--message=Count quantities");
  const event = join(scratch.root, "event.json");
  writeFileSync(event, JSON.stringify({ pull_request: { base } }));

  const { exitCode, stdout } = await act("pull_request", `--eventpath=${event}`);
  expect(exitCode, stdout).toBe(0);
  expect(stdout).toMatch(/Summary - ### Do the tests guard this change\?.* {4}.*GUARDS/s);
});

test("a kill after any request of a sync brings no second ticket, comment or pull request", async () => {
  const { scratch, world, handOver, run, agent, ticketOf, ids, json, view } = await onGitea();
  /** Kills the command as its first request is answered, then its second, and so on, and after every write. */
  async function syncWithKills() {
    for (let limit = 1; ; limit++) {
      const [node, main] = OPERATOR;
      const child = spawn(node, [main, "sync"], { cwd: scratch.project, env: scratch.env, stdio: "ignore" });
      let count = 0;
      world.server.fault = async (request, answer) => {
        const reply = await answer(request);
        if (++count === limit || request.method !== "GET") child.kill("SIGKILL");
        return reply;
      };
      const [exitCode, signal] = await once(child, "exit");
      world.server.fault = undefined;
      if (!signal) return expect([exitCode, limit > 3]).toEqual([0, true]);
    }
  }
  const key = await handOver();
  await syncWithKills();
  agent.story = asking("Cents?");
  await run({}, ticketOf(key));
  await syncWithKills();
  await world.comment("writer", key, "Cents.");
  await syncWithKills();
  agent.story = STORY;
  await run({}, ticketOf(key));
  await syncWithKills();
  expect([ids(), view(ticketOf(key)).rulings.length]).toEqual([["issue-1"], 1]);
  expect([(await world.comments(key)).length, (await world.pulls()).length]).toEqual([2, 1]);

  addStandIn(scratch, STORY);
  await handOver();
  const { news } = await json("run", "--sync", "-n", "0");
  expect(news.map(({ kind }) => kind)).toEqual(["imported", "published"]);
});
