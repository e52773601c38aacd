import { readFileSync, rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { fenced, hearth, requestsIn, TITLE } from "./hearth.js";

const ran = (session, command, stdout = "") =>
  session.tool("PostToolUse", "Bash", { command }, { tool_response: { stdout } });
const failed = (session, command, output = "") =>
  session.tool("PostToolUseFailure", "Bash", { command }, { error: `Exit code 1\n${output}` });

describe("the user's requests", () => {
  it.each([
    ["Shall I drop the old table? It looks unused.", "not yet"],
    ["Which do you prefer?\n1. Reject.\n2. Clamp.", "2"],
    ["I can write the docs, or add a limit. Let me know.", "the latter"],
  ])("keep %j with its answer", async (said, reply) => {
    const { session, next } = hearth();
    const a = session("a");
    await a.begin("Add refunds.");
    await a.stop(said);
    await a.ask(reply);
    expect(await next()).toContain(`${reply}\n  In answer to the agent's: ${said.split("\n")[0]}`);
  });

  it("outlast any number of go-aheads, each of which comes with what it agreed to", async () => {
    const { session, next } = hearth();
    const a = session("a");
    await a.begin("Split the cart. Never touch legacy.js.");
    for (const [said, reply] of [
      ["Shall I start with the totals?", "yes"],
      ["The totals have moved.", "Good."],
      ["Tax or labels now?", "the second one"],
      ["The labels have moved.", "go on"],
    ]) {
      await a.stop(said);
      await a.ask(reply);
    }
    expect(requestsIn(await next())).toEqual([
      "1. Split the cart. Never touch legacy.js.",
      "2. yes",
      "  In answer to the agent's: Shall I start with the totals?",
      "3. Good.",
      "  In answer to the agent's: The totals have moved.",
      "4. the second one",
      "  In answer to the agent's: Tax or labels now?",
      "5. (not finished) go on",
      "  In answer to the agent's: The labels have moved.",
    ]);
  });

  it("are whole while they fit, and a cut one keeps the rule from its middle and counts the rest", async () => {
    const spec = (lines) => Array.from({ length: lines }, (_, line) => `Field ${line} holds a whole number.`).join(" ");
    const [roomy, tight] = [hearth(), hearth()];
    await roomy.session("a").begin(spec(170));
    expect(await roomy.next()).toContain(spec(170));
    await tight.session("a").begin(`Build this. ${spec(200)} Never round a price. ${spec(200)} Then stop.`);
    const told = await tight.next();
    expect(told).toMatch(/Build this\..*\[… \d+ bytes cut …\] Never round a price\..*Then stop\./);
    expect(Buffer.byteLength(told)).toBeGreaterThan(6500);
    expect(Buffer.byteLength(told)).toBeLessThanOrEqual(7500);
  });

  it("stay with an heir that took the work up, however long it goes on", async () => {
    const { session, next } = hearth();
    await session("a").begin("Split the cart. Never touch legacy.js.");
    const b = session("b");
    await b.begin("continue");
    for (let turn = 0; turn < 8; turn++) {
      await b.stop();
      await b.ask(`Now part ${turn}`);
    }
    expect(await next()).toContain("Never touch legacy.js.");
  });
});

it("of 200 turns, the first, the newest, a rule and a finding arrive, and --full and --json hold all", async () => {
  const { session, next, cli } = hearth();
  const a = session("a");
  const filler = "It touches the order form, the basket page and the mail that follows a purchase.";
  await a.begin("Move the shop to the new tax service");
  for (let turn = 2; turn <= 200; turn++) {
    await a.stop(turn === 70 ? "The cause is a stale cache key." : `Part ${turn - 1} is in. ${filler}`);
    await a.ask(turn === 100 ? "Do not log card numbers" : `Take part ${turn}. ${filler}`);
  }
  const told = await next();
  for (const part of [
    "1. Move the shop",
    "100. Do not log card",
    "200. (not finished) Take part 200",
    "stale cache key",
  ])
    expect(told).toContain(part);
  expect(Buffer.byteLength(told)).toBeLessThanOrEqual(7500);
  const listed = requestsIn(told);
  expect(listed.length - 1 + Number(/… and (\d+) more/.exec(listed.at(-1))[1])).toBe(200);
  expect(requestsIn((await cli("show", "--full")).stdout)).toHaveLength(200);
  const { work } = JSON.parse((await cli("show", "--json")).stdout);
  expect([work.requests.length, work.said.length]).toEqual([200, 199]);
});

describe("state that prevents damage", () => {
  it("names the session's commits, as amended, and none from before it", async () => {
    const { scratch, session, next } = hearth();
    const commit = (...args) => scratch.git("commit", "--quiet", "--allow-empty", ...args);
    commit("-m", "Before");
    await session("a").begin("Rename");
    commit("-m", "Frist");
    commit("--amend", "-m", "First");
    commit("-m", "Second");
    expect(await next()).toMatch(/Commits made while it ran:\n- \w{7} First\n- \w{7} Second\n/);
  });

  it("names what must not be run twice, and nothing that only looks like it", async () => {
    const { session, cli } = hearth();
    const once = [
      "git add -A && git commit -m x && git push origin main",
      "DATABASE_URL=x npm run db:migrate 2>&1 | tail -5",
      "cd api && python manage.py migrate",
      "./scripts/deploy.sh staging",
      "gh pr create --fill",
      "terraform apply -auto-approve",
      "curl -X POST https://example.test/refunds",
    ];
    const harmless = [
      'git commit -m "deploy the fix, then git push"',
      "cat scripts/deploy.sh",
      "grep -rn migrate src",
      "git push --dry-run",
      "npx prisma migrate status",
      "npx vitest run src/deploy.test.ts",
      "npx eslint src/deploy.ts",
      "node --check scripts/migrate.js",
      "cat > notes.md <<'END'\nnpm run deploy\nEND",
    ];
    for (const command of [...harmless, ...once]) await ran(session("a"), command);
    const { work } = JSON.parse((await cli("show", "--json")).stdout);
    expect(work.unrepeatable.map(({ text }) => text)).toEqual(once);
  });

  it("tells a file that the agent removed from one that went missing", async () => {
    const { scratch, session, next } = hearth();
    const a = session("a");
    await a.begin("Tidy up");
    const files = ["old one.js", "tmp/try.js", "lost.js"];
    for (const file of files) await a.edit(file);
    await ran(a, 'rm "./old one.js" && rm -rf tmp/; cd lib && rm -f lost.js');
    await failed(a, "rm lost.js");
    for (const file of files) rmSync(scratch.path(file));
    const told = await next();
    for (const line of ["old one.js (deleted)", "tmp/try.js (deleted)", "lost.js (missing)"])
      expect(told).toContain(line);
  });

  it("keeps a failing run's tests through a failed grep, until a rerun passes, however that is piped", async () => {
    const { session, next } = hearth();
    const a = session("a");
    const output = [
      "> shop@1.0.0 test",
      "TAP version 13",
      "ok 1 - adds up",
      "not ok 2 - rounds half up",
      "  ---",
      "  error: '101 !== 100'",
      "  ...",
      "1..2",
      "# fail 1",
      "npm error Lifecycle script failed",
    ].join("\n");
    await failed(a, "npm test", output);
    await failed(a, "grep -rn rounding src");
    const told = fenced(await next({ attended: false })).inside;
    expect(told).toContain("Failing test run: npm test\n  First message: 101 !== 100\n  Failing (1): rounds half up");
    expect(told).not.toMatch(/adds up|npm error|grep/);
    await ran(a, "npm test 2>&1 | tail -20", output);
    expect(await next({ attended: false })).toContain("rounds half up");
    await ran(a, "npm test 2>&1 | tail", "Error: Cannot find package 'ts-node'\n    at readConfig (index.js:9:7)");
    expect(await next({ attended: false })).toContain("First message: Error: Cannot find package 'ts-node'");
    await failed(a, "node --test test/tax.test.js", output);
    await ran(a, "npm run test | tail -3", "Error: logged on purpose\n# pass 2\n# fail 0");
    expect(await next()).not.toContain("Failing");
  });
});

describe("a greeting", () => {
  it.each(["hi", "Hello there!", "where were we?"])("%s uses no block up", async (greeting) => {
    const { session, next } = hearth();
    await session("a").begin("Rename");
    await session("b").begin(greeting);
    await ran(session("b"), "git status");
    await session("b").stop();
    expect(requestsIn(await next())).toEqual(["1. (not finished) Rename"]);
  });

  it("that meets a bad key leaves nothing to recover", async () => {
    const { session, next } = hearth();
    await session("a").begin("hi");
    await session("a").send("StopFailure", { error: "authentication_failed" });
    await session("a").send("SessionEnd", { reason: "other" });
    expect(await next()).toBe("");
  });
});

it("the person is told in one line, and only when there is a block", async () => {
  const { session } = hearth();
  expect((await session("a").spawn("SessionStart", { source: "startup" })).stdout).not.toContain("systemMessage");
  await session("a").ask("Rename\n\u001b[2Jthe cart");
  await session("a").send("StopFailure", { error: "rate_limit" });
  const reply = JSON.parse((await session("b").spawn("SessionStart", { source: "startup" })).stdout);
  expect(reply.systemMessage).toMatch(
    /^CoalHearth: Claude Code hit a limit .* ago \("Rename \[2Jthe cart"\)\. [^\n]*$/,
  );
  expect(reply.hookSpecificOutput.additionalContext).toContain(TITLE);
});

it("a plan file that yields nothing is still named, and numbered steps are listed", async () => {
  const { scratch, session, next } = hearth({ "Task.md": "| a | b |\n|---|---|\n| 1 | 2 |\n" });
  await session("a").begin("Rename");
  expect(await next()).toContain("No steps could be read from the plan file Task.md");
  scratch.write({ "Task.md": "# Mailer\n\n1. Add the queue\n2. Drain it\n" });
  expect(await next()).toContain("whose state is not known:\n- Add the queue\n- Drain it");
});

it.each([
  ["boxes-in-headings", /A2 比對檔案雜湊\n.*: 相簿同步\n.*Checklist \(1 of 3 done\)/s, 0],
  ["plain-labels", /^The user's.*: Build a command that prints tomorrow's tide times for one harbour\.\n/s, 2],
  ["numbered-steps", /: Move the mailer to a queue\.\n.*not known:\n- Add the outbox table\n.*\n- Drain it/s, 1],
  ["blocked-first", /^Next step \(from task\.md\): Split orders by warehouse\n.*: Open the second warehouse/s, 0],
])("the plan file %s gives its goal, next step and constraints", async (name, reading, constraints) => {
  const { session, next, handoff } = hearth({ "task.md": readFileSync(new URL(`plans/${name}.md`, import.meta.url)) });
  await session("a").begin("Work on it");
  expect(fenced(await next()).inside).toMatch(reading);
  expect(handoff().activePlan.constraints).toHaveLength(constraints);
});

it("keeps a failing test run until a later one shows that it passes", async () => {
  const { session, next } = hearth();
  const a = session("a");
  await a.begin("Get the tests green.");
  await failed(a, "npm test", "not ok 1 - clamps\n# fail 1");
  await ran(a, "npm test 2>&1 | grep -c skipped || true", "0");
  await ran(a, "npm test > out.log; echo done", "done");
  expect(await next({ attended: false })).toMatch(
    /Failing test run: npm test\n.*clamps\n {2}A later test run did not/s,
  );
  await ran(a, "cd .; npm test");
  expect(await next({ attended: false })).not.toContain("Failing test run");
});
