import { existsSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { BUG_UNITS, FIXED_CART, storyOf } from "@pithead/scripted-ticket";
import { expect, onTestFinished, test } from "vitest";
import { bugUnits, isRunning, ticketFixture, writeScript } from "../test/fixture.js";
import { checkpointRef } from "./git/checkpoint.js";
import {
  closeTicket,
  haltTicket,
  resumeTicket,
  reviseTicket,
  rule,
  saveProject,
  ticketDiff,
  viewUnit,
  workPath,
} from "./index.js";
import { readKnowledge } from "./store/knowledge.js";

const UNTESTED = { project: { lab: {} } };
const BOTH_FILES = "src/cart.js\ntest/quantity.test.js";
const committed = (scratch) => scratch.git("diff", "--name-only", "main", "operator/T-1");
const setting = (name, verdict) => [
  { kind: "CONFIGURATION", step: "locate" },
  { kind: "CONFIGURATION", step: "apply", writes: { [name]: "on\n" }, verdict },
];

test("case 9: a commit hook that fails halts with its output, keeps the work, and resume commits it", async () => {
  const { run, scratch, ticket, agent, commits } = await ticketFixture(UNTESTED);
  const hook = writeScript(scratch.path(".git/hooks/pre-commit"), "echo 'tabs are banned'; exit 1");

  expect((await run()).ticket.halt).toMatchObject({
    cause: "commit",
    question: expect.stringContaining("tabs are banned"),
  });
  expect(readFileSync(join(workPath(ticket, "worktrees"), "src/cart.js"), "utf8")).toBe(FIXED_CART);

  rmSync(hook);
  resumeTicket(ticket);
  expect((await run()).reason).toBe("ready");
  expect([commits().length, agent.calls.length]).toEqual([1, 8]);
});

test("what a formatting hook rewrites is proved again before it stands", async () => {
  const { run, scratch, ticket, commits } = await ticketFixture();
  const format = "grep -q tidy src/cart.js || { echo '// tidy' >> src/cart.js; git add src/cart.js; }";
  writeScript(scratch.path(".git/hooks/pre-commit"), format);

  expect((await run()).ticket.proof).toBe("proven");
  expect(commits()).toHaveLength(1);
  expect(scratch.git("show", "operator/T-1:src/cart.js")).toContain("// tidy");
  expect(viewUnit(ticket, 3).facts.tree).toBe(scratch.git("rev-parse", "operator/T-1^{tree}"));
});

const SERVER = `import { createServer } from "node:http";
const server = createServer((_, response) => response.writeHead(404).end("ours"));
server.on("error", () => server.listen(0, "127.0.0.1"));
server.on("listening", () => console.log("Local: http://127.0.0.1:" + server.address().port + "/"));
server.listen(Number(process.argv[2]), "127.0.0.1");
`;

test("case 10: with the dev port taken and / a 404, the executor gets our own server, which ends with the unit", async () => {
  const stranger = createServer((_, response) => response.end("theirs"));
  await new Promise((listening) => stranger.listen(0, "127.0.0.1", listening));
  onTestFinished(() => stranger.close());
  const { run, agent } = await ticketFixture({
    files: { "server.js": SERVER },
    story: storyOf([{ kind: "AUDIT", step: "investigate", spec: { needsServer: true } }]),
    project: { lab: { up: `node server.js ${stranger.address().port}` } },
  });
  const seen = {};
  agent.intercept = async ({ key, request }) => {
    if (key !== "EXECUTE 1") return;
    seen.url = /The app is running at (\S+)\. /.exec(request.systemPrompt)[1];
    seen.text = await (await fetch(seen.url)).text();
  };

  await run();

  expect(seen.text).toBe("ours");
  await expect(fetch(seen.url)).rejects.toThrow();
});

test("case 11: links and copies stay out of the commit, and husky's ignored hooks run", async () => {
  const look = { runs: ['cat node_modules/dep/index.js .env > "$HOME/seen"'] };
  const { run, scratch } = await ticketFixture({
    story: storyOf(bugUnits(look)),
    project: { lab: {}, copy: [".env"] },
  });
  scratch.write({ "node_modules/dep/index.js": "dep\n", ".env": "A=1\n", ".husky/_/.gitignore": "*\n" });
  writeScript(scratch.path(".husky/_/commit-msg"), 'echo "Checked-by: husky" >> "$1"');
  scratch.git("config", "core.hooksPath", ".husky/_");

  await run();

  expect(scratch.read(join(scratch.home, "seen"))).toBe("dep\nA=1\n");
  expect(committed(scratch)).toBe(BOTH_FILES);
  expect(scratch.git("log", "-1", "--format=%B", "operator/T-1")).toContain("Checked-by: husky");
  expect(scratch.read("node_modules/dep/index.js")).toBe("dep\n");
});

test("case 11: a deleted worktree is rebuilt from its checkpoint", async () => {
  const { run, scratch, ticket } = await ticketFixture({ project: { lab: { setup: "echo 1 > package-lock.json" } } });
  await run({ units: 2 });
  rmSync(workPath(ticket, "worktrees"), { recursive: true });
  scratch.git("gc", "--prune=now", "--quiet");

  expect((await run()).reason).toBe("ready");
  expect(committed(scratch)).toBe(BOTH_FILES);
});

test("case 12: checkpoints are unsigned, and a signer that waits times out into a halt", async () => {
  const { run, scratch, ticket, commits } = await ticketFixture({ project: { lab: { timeout: 2 } } });
  scratch.git("config", "commit.gpgSign", "true");
  scratch.git(
    "config",
    "gpg.program",
    writeScript(join(scratch.home, "signer"), 'echo $$ >> "$HOME/pids"; exec sleep 600'),
  );

  expect((await run()).ticket.halt.question).toContain("waiting for a passphrase");

  expect(commits()).toEqual([]);
  expect(scratch.read(join(scratch.home, "pids")).trim().split("\n").map(isRunning)).toEqual([false]);
  expect(scratch.git("diff", "--name-only", "main", checkpointRef(ticket))).toBe(BOTH_FILES);
});

test("a voided chain is rolled back, and a ticket can hold several commits and a revision", async () => {
  const units = [
    ...setting("wrong.txt", { decision: "void" }),
    ...setting("a.txt", { decision: "commit", commitMessage: "Add a" }),
    ...setting("b.txt", { decision: "ready", commitMessage: "Add b" }),
    ...setting("c.txt", { commitMessage: "Add c" }),
  ];
  const { run, scratch, ticket, commits, agent } = await ticketFixture({ ...UNTESTED, story: storyOf(units) });

  await run();
  reviseTicket(ticket, "Add c as well");
  await run();

  expect(commits()).toEqual(["Add a", "Add b", "Add c"]);
  expect(committed(scratch)).toBe("a.txt\nb.txt\nc.txt");
  expect(agent.calls.find(({ key }) => key === "PLAN 7").request.prompt).toContain("Add c as well");
});

test("in the user's checkout, a dirty start is refused and forbidden edits halt instead of being undone", async () => {
  const story = storyOf(bugUnits({ runs: ["echo mine > notes.txt"] }));
  const { run, scratch, ticket, cues } = await ticketFixture({ story, project: { lab: {}, workspace: "checkout" } });
  scratch.write({ "draft.txt": "x" });
  await expect(run()).rejects.toThrow("it has uncommitted changes");
  expect(cues()).toEqual([]);
  rmSync(scratch.path("draft.txt"));

  expect((await run()).ticket.halt.question).toContain("notes.txt");
  expect(scratch.read("notes.txt")).toBe("mine\n");

  rmSync(scratch.path("notes.txt"));
  resumeTicket(ticket);
  expect((await run()).reason).toBe("ready");
  expect([committed(scratch), scratch.git("status", "--porcelain")]).toEqual([BOTH_FILES, ""]);
});

test("a closed ticket's uncommitted work stays in its checkpoint", async () => {
  const { run, scratch, ticket } = await ticketFixture(UNTESTED);
  await run({ units: 2 });

  await closeTicket(ticket, scratch.env);

  expect(existsSync(workPath(ticket, "worktrees"))).toBe(false);
  expect((await ticketDiff(ticket, scratch.env)).patch).toContain("item.quantity");
  expect((await run()).reason).toBe("closed");
});

test("a second run finds the ticket busy; a halt or a ruling given meanwhile is honoured", async () => {
  const { run, agent, ticket, runner, commits } = await ticketFixture(UNTESTED);
  let second = {};
  agent.intercept = async ({ key }) => {
    if (key === "PLAN 1") second = await run();
    if (key === "JUDGE 3") haltTicket(ticket, "Wait");
  };
  // Between the run's reading of the log and its start of unit 2.
  runner.checkAgent = async () => {
    if (agent.calls.length === 3) rule(ticket, "Keep it small.");
    return { sandbox: false };
  };

  expect((await run()).ticket.halt.cause).toBe("user");
  expect([second.reason, commits()]).toEqual(["busy", []]);
  expect(agent.calls.find(({ key }) => key === "EXECUTE 2").request.prompt).toContain("Keep it small.");
});

test("knowledge is tagged with its branch until that is merged, by a squash too", async () => {
  const knowledge = [{ fact: "Prices are per item.", source: "src/cart.js:2" }];
  const { run, scratch, project, addTicket } = await ticketFixture({
    ...UNTESTED,
    story: storyOf(bugUnits({}, {}, { verdict: { ...BUG_UNITS[2].verdict, knowledge } })),
  });
  await run();
  await run({ units: 1 }, await addTicket("T-2"));
  expect(readKnowledge(project)).toContain(
    "- Prices are per item. (source: T-1 unit 3, src/cart.js:2) [only on operator/T-1]",
  );

  scratch.git("merge", "--squash", "operator/T-1");
  scratch.git("commit", "-m", "Squashed");
  scratch.write({ "src/cart.js": `${FIXED_CART}// later\n` });
  scratch.git("commit", "-am", "Later");
  await run({ units: 1 }, await addTicket("T-3"));

  expect(readKnowledge(project)).toMatch(/src\/cart.js:2\)\n$/);
});

test("a branch that has become protected is not committed to", async () => {
  const { run, project, commits } = await ticketFixture(UNTESTED);
  await run({ units: 2 });
  saveProject(project, { ...project.settings, protectedBranches: ["operator/*"] });

  expect((await run()).ticket.halt.question).toContain("is now protected");
  expect(commits()).toEqual([]);
});

test("a worktree has the checkout's submodules, and edits inside one halt before the commit", async () => {
  const story = storyOf(bugUnits({}, { runs: ["echo more >> lib/package.json"] }));
  const { run, scratch, commits, ticket } = await ticketFixture({ ...UNTESTED, story });
  scratch.git("-c", "protocol.file.allow=always", "submodule", "add", "--quiet", scratch.project, "lib");
  scratch.git("commit", "-m", "Add a submodule");

  expect((await run()).ticket.halt.question).toContain("inside the submodule lib");
  expect(commits()).toEqual([]);

  scratch.git("-C", join(workPath(ticket, "worktrees"), "lib"), "checkout", ".");
  resumeTicket(ticket);
  expect((await run()).reason).toBe("ready");
  expect(committed(scratch)).toBe(BOTH_FILES);
});

test("a tree that git cannot read halts with git's words, and the ticket can still be closed", async () => {
  const story = storyOf(bugUnits({ runs: ["echo work > notes.txt; mkdir git~1; echo x > git~1/a"] }));
  const { run, ticket, scratch } = await ticketFixture({ story });

  expect((await run()).ticket.halt).toMatchObject({ cause: "workspace", question: expect.stringContaining("git~1") });

  const notes = [];
  await closeTicket(ticket, scratch.env, (note) => notes.push(note));
  expect(scratch.read(join(/kept in (\S+)\. /.exec(notes[0])[1], "notes.txt"))).toBe("work\n");
  expect((await run()).reason).toBe("closed");
});
