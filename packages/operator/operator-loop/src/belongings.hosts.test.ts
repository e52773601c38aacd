import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BUG_TICKET, storyOf } from "@pithead/scripted-ticket";
import { expect, test } from "vitest";
import { bugUnits, ticketFixture } from "../test/fixture.js";
import { closeTicket, resumeTicket, runQueue, saveProject, viewUnit, workPath } from "./index.js";

const committed = (scratch) => scratch.git("diff", "--name-only", "main", "operator/T-1").split("\n");
const notesIn = (progress) => progress.flatMap(({ text }) => text ?? []).join("\n");
/** A ticket of two units, whose second is `apply`, in a project with no test command. */
const applying = (apply, { project, ...more } = {}) =>
  ticketFixture({
    story: storyOf([
      { kind: "CONFIGURATION", step: "locate" },
      { kind: "CONFIGURATION", step: "apply", writes: { "a.txt": "on\n" }, ...apply },
    ]),
    project: { lab: {}, ...project },
    ...more,
  });

test("leftovers, logs, keys, large files and a nested repository are set aside, and the evidence says so", async () => {
  const runs = [
    "cp src/cart.js src/cart.js.orig; echo x > debug.log; head -c 6000000 /dev/zero > dump.bin",
    "printf -- '-----BEGIN PRIVATE KEY-----\\nAA\\n' > deploy; mkdir -p test/fixtures; echo x > test/fixtures/in.log",
    "git init --quiet tool; echo x > tool/a.txt; echo x > wanted.log",
  ];
  const { run, scratch, ticket } = await applying({ runs, spec: { targetFiles: ["a.txt", "wanted.log"] } });

  expect((await run()).reason).toBe("ready");

  expect(committed(scratch)).toEqual(["a.txt", "test/fixtures/in.log", "tool/a.txt", "wanted.log"]);
  expect(viewUnit(ticket, 2).facts.flags).toMatchObject({
    strays: ["wanted.log (a log)"],
    setAside: [
      "tool/.git (a repository)",
      "debug.log (a log)",
      "deploy (a private key)",
      "dump.bin (6 MB)",
      "src/cart.js.orig (a leftover)",
    ],
  });
  expect(readFileSync(join(workPath(ticket, "kept"), "debug.log"), "utf8")).toBe("x\n");
});

test("in the user's checkout a stray file halts, and stays where it is", async () => {
  const { run, scratch } = await applying({ runs: ["echo x > a.txt.orig"] }, { project: { workspace: "checkout" } });

  expect((await run()).ticket.halt.question).toContain("a.txt.orig (a leftover)");
  expect(scratch.read("a.txt.orig")).toBe("x\n");
});

test("a copied secret stays out of the commit when its ignore rule is dropped", async () => {
  const { run, scratch } = await applying(
    { writes: { ".gitignore": "node_modules/\n" } },
    { project: { copy: [".env"] } },
  );
  scratch.write({ ".env": "A=1\n" });

  await run();

  expect(committed(scratch)).toEqual([".gitignore"]);
});

test("a change that imports an ignored file is not committed, and the file outlives the worktree", async () => {
  const writes = { "src/lib/line.js": "export const line = 1;\n", "src/use.js": 'import "./lib/line.js";\n' };
  const { run, scratch, ticket, commits } = await applying({ writes }, { files: { ".gitignore": "lib/\n" } });

  await run({ units: 2 });
  expect([commits(), viewUnit(ticket, 2).facts.flags.importsIgnored]).toEqual([[], ["src/lib/line.js"]]);

  await closeTicket(ticket, scratch.env);
  expect(readFileSync(join(workPath(ticket, "kept"), "src/lib/line.js"), "utf8")).toBe(writes["src/lib/line.js"]);
});

test("a commit that the user makes in a submodule, as the halt advises, is in their own clone afterwards", async () => {
  const { run, scratch, ticket } = await applying({ runs: ["echo more >> lib/package.json"] });
  scratch.git("-c", "protocol.file.allow=always", "submodule", "add", "--quiet", scratch.project, "lib");
  scratch.git("commit", "-m", "Add a submodule");
  expect((await run()).ticket.halt.question).toContain("Commit them in the submodule");

  scratch.git(
    "-C",
    join(workPath(ticket, "worktrees"), "lib"),
    "-c",
    "user.name=U",
    "-c",
    "user.email=u@example.com",
    "commit",
    "-am",
    "Mine",
  );
  resumeTicket(ticket);
  expect((await run()).reason).toBe("ready");

  expect(existsSync(workPath(ticket, "worktrees"))).toBe(false);
  scratch.git("-C", "lib", "gc", "--prune=now", "--quiet");
  expect(scratch.git("-C", "lib", "log", "-1", "--format=%s", scratch.git("rev-parse", "operator/T-1:lib"))).toBe(
    "Mine",
  );
});

test("a new file outside a sparse cone is tested and committed, and no file outside it is lost", async () => {
  const writes = { "other/new.txt": "new\n" };
  const options = { files: { "far/a.txt": "a" }, project: { lab: { suite: "test -f other/new.txt" } } };
  const { run, scratch } = await applying({ writes }, options);
  scratch.git("sparse-checkout", "set", "--cone", "src", "test");

  expect((await run()).reason).toBe("ready");
  expect(committed(scratch)).toEqual(["other/new.txt"]);
});

test("a change to `copy` or `setup` reaches an open ticket, and the run says what came", async () => {
  const { run, scratch, project, progress } = await applying({ runs: ['cat .env node_modules/made > "$HOME/seen"'] });
  scratch.write({ ".env": "A=1\n" });
  await run({ units: 1 });
  const setup = "mkdir node_modules; echo set up > node_modules/made; echo 1 > package-lock.json";
  saveProject(project, { ...project.settings, copy: [".env"], lab: { setup } });

  await run();

  expect([scratch.read(join(scratch.home, "seen")), committed(scratch)]).toEqual(["A=1\nset up\n", ["a.txt"]]);
  expect(notesIn(progress)).toContain("Brought from your checkout, and never committed: .env");
});

test("an unexpected error halts its own ticket, and the queue goes on", async () => {
  const { project, runner, addTicket } = await applying({});
  await addTicket("T-2");
  runner.onProgress = ({ ticket, kind }) => {
    if (ticket === "T-1" && kind === "step") throw new Error("spawn E2BIG");
  };

  const [first, second] = await runQueue(project, runner, { units: 0 });

  expect(first.ticket.halt).toMatchObject({ cause: "error", question: expect.stringContaining("spawn E2BIG") });
  expect(second.reason).toBe("ready");
});

test("a damaged limits.json is set aside, and a long ticket is shown whole or said to be cut", async () => {
  const { run, scratch, home, agent, progress, addTicket } = await ticketFixture({ story: storyOf(bugUnits()) });
  scratch.write({ [join(home, "limits.json")]: "{" });

  await run({ units: 1 }, await addTicket("T-2", `${BUG_TICKET}\n${"word ".repeat(8000)}THE END`));
  expect(agent.calls[0].request.prompt).toContain("THE END");
  expect(scratch.read(join(home, "limits.json.damaged"))).toBe("{");

  await run({ units: 1 }, await addTicket("T-3", "word ".repeat(30_000)));
  expect(notesIn(progress)).toMatch(
    /limits were damaged.*T-3 has 150,\d+ characters, and the models see only the first 100,000/s,
  );
});
