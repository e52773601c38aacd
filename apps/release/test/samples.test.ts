import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUG_STORY, scriptedAgent } from "@pithead/scripted-ticket";
import { repositoryPath } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { describe, expect, test } from "vitest";
import { operatorHome, runTicket, ticketPath } from "../../../packages/operator/operator-loop/src/index.js";
import { outputOf } from "../src/run.js";
import { builtCommand, restoreFiles, SAMPLES, type Sample } from "../src/samples/sample.js";

const WORKER = String.raw`printf 'spot 1\n<<<<<<< SEARCH\nslowCall\n=======\nquickCall\n>>>>>>> REPLACE\n'`;

/** Each key in a JSON value, with the type of what it holds. */
function shapeOf(value: unknown, path = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => shapeOf(item, `${path}[]`));
  if (value === null || typeof value !== "object") return [`${path}: ${typeof value}`];
  return Object.entries(value).flatMap(([key, child]) => shapeOf(child, `${path}.${key}`));
}

describe.each(readdirSync(SAMPLES))("what the tools left in %s", (name) => {
  const sample: Sample = JSON.parse(readFileSync(join(SAMPLES, name), "utf8"));

  function restored() {
    const scratch = testScratch();
    restoreFiles(sample, scratch);
    const run = (line, ...more) => outputOf(builtCommand(line, ...more), { cwd: scratch.project, env: scratch.env });
    return { ...scratch, type: run, json: async (line, ...more) => JSON.parse(await run(line, ...more, "--json")) };
  }

  test("gives reports that still have every field", async () => {
    const { json } = restored();

    for (const [line, then] of Object.entries(sample.reports)) {
      const now = new Set(shapeOf(await json(line)));
      const lost = shapeOf(then).filter((field) => !now.has(field));
      expect(lost, line).toEqual([]);
    }
  });

  test("config files are read", async () => {
    const { json } = restored();

    for (const [tool, language] of Object.entries({ coalhearth: "th", coalface: "ja", operator: "es" })) {
      expect((await json(`${tool} configure --explain`)).config.language).toBe(language);
    }
  });

  test("CoalHearth reads its journals, its offers and CoalFace's marker", async () => {
    const { type, json } = restored();

    const [, first] = await json("coalhearth list");
    const block = await type("coalhearth show", first.session);

    expect(first).toMatchObject({ origin: "own", goal: "Write the release notes", files: 2, deliveries: 1 });
    expect(block).toMatch(/Proofread.*notes\/release\.txt/s);
    expect(block).toMatch(/CoalFace run \S+: Hurry/);
  });

  test("CoalFace rolls an applied run back, and resumes a paused one", async () => {
    const { type, json, read } = restored();
    const [applied, paused] = (await json("coalface stats")).runs;

    await type("coalface rollback --run", applied.run);
    await type("coalface resume --run", paused.run, "--worker-command", WORKER);

    expect(read("notes/todo.txt")).toBe("oldName(1);\noldName(2);\n");
    expect(read("notes/later.txt")).toBe("quickCall();\n");
  });

  test("the operator reads every record, and reopens the ticket", async () => {
    const { type, json } = restored();

    expect(await json("operator upgrade")).toMatchObject({ projects: 1, tickets: 1, problems: [] });
    expect(await json("operator ticket show T-1")).toMatchObject({ status: "ready", proof: "proven", unitCount: 3 });
    const { calls, costUsd } = sample.reports["operator stats"];
    expect(await json("operator stats")).toMatchObject({ calls, costUsd: expect.closeTo(costUsd, 6) });
    expect(await type("operator ticket show T-1")).toContain("Prices are in dollars");
    expect(await type("operator ticket show T-1 --unit 1")).toContain("git push");
    expect(await type("operator ticket show T-1 --diff")).toContain("item.price * item.quantity");
    await type("operator ticket revise T-1", "Round to cents");
    expect((await json("operator ticket show T-1")).status).not.toBe("ready");
  });

  test.each([
    ["unit-planned", ["EXECUTE 3", "REVIEW 3", "JUDGE 3"]],
    ["unit-judged", ["REVIEW 3"]],
    ["commit-started", []],
  ])("the operator finishes a ticket that stopped at its last %s", async (type, calls) => {
    const { env, git } = restored();
    const ticket = { home: operatorHome(env), project: "shop", id: "T-1" };
    const log = readFileSync(ticketPath(ticket, "events.jsonl"), "utf8");
    const end = log.indexOf("\n", log.lastIndexOf(`"type":"${type}"`)) + 1;
    writeFileSync(ticketPath(ticket, "events.jsonl"), log.slice(0, end));
    if (type !== "commit-started") git("branch", "--force", "operator/T-1", "operator/T-1~");
    const agent = scriptedAgent(BUG_STORY);
    const timeouts = { executorMinutes: 45, operatorMinutes: 10 };
    const settings = { language: "auto", models: {}, timeouts, budgets: { ticketUsd: 20, dayUsd: 50 } };

    const result = await runTicket(ticket, { agent, env, settings, fenceHook: () => ["false"] }, { units: 0 });

    expect(result.ticket).toMatchObject({ status: "ready", proof: "proven", reviewed: calls.length > 0 });
    expect(agent.calls.map(({ key }) => key)).toEqual(calls);
    expect(git("rev-list", "--count", "main..operator/T-1")).toBe("1");
  });

  test("the fence decides by a stored policy", async () => {
    const { run, home } = restored();
    const policy = join(home, ".pithead/operator/projects/shop/tickets/T-1/units/001/policy.json");
    const hook = repositoryPath("apps/operator/dist/hooks/claude-code.cjs");
    const cwd = join(home, ".pithead/operator/worktrees/shop/T-1");
    const decide = async (command) => {
      const input = JSON.stringify({ hook_event_name: "PreToolUse", cwd, tool_name: "Bash", tool_input: { command } });
      const { stdout, exitCode } = await run([process.execPath, hook, "PreToolUse", policy], { input });
      return exitCode !== 0 || stdout.includes('"deny"') ? "refused" : "allowed";
    };

    expect([await decide("git status"), await decide("git push")]).toEqual(["allowed", "refused"]);
  });

  test("doctor reads what the hooks noted, and uninstall takes back what install recorded", async () => {
    const { type, run, home } = restored();

    const { stdout } = await run(builtCommand("coalhearth doctor claude-code"));
    for (const tool of ["coalhearth", "coalface"]) await type(`${tool} uninstall claude-code`);

    expect(stdout).toMatch(/last hook: \w+, .* in \d+ ms/);
    expect(readdirSync(join(home, ".claude"))).not.toContain("settings.json");
    expect(readdirSync(join(home, ".pithead"))).not.toContain("installs.json");
  });
});
