import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { connectHosts, failures, hostTools, pinnedVersion } from "../src/index.js";
import { testModel } from "../src/vitest.js";

/** One call of an agent's real CLI. `env` is laid over the scratch environment. */
export async function callAgent(agent, scratch, script, options = {}) {
  const model = await testModel(script, options);
  const events = [];
  const result = await agent.call({
    prompt: "TASK",
    systemPrompt: "Be brief.",
    cwd: scratch.project,
    role: "tester",
    access: { kind: "none" },
    timeoutMs: 300_000,
    onEvent: (event) => events.push(event),
    ...options,
    env: { ...connectHosts(agent.id, scratch, model, options), ...options.env },
  });
  return { result, events, requests: model.requests };
}

/**
 * What every agent must do with its real CLI. The host says:
 * - `lax(command)`: a `home`, a `project` and an `env` that allow everything, with `command` as a hook and as an MCP server
 * - `escapes`: tool calls of its own that would lift a restriction
 * - `noLogin`: the variables to change so that it has no credentials
 * - `billing`, `reportsCost`: what it says of money when the scripted model serves it
 * - `maxBytes`: the most that a worker's request may hold
 */
export function agentSuite(agent, { lax, escapes = [], noLogin, maxBytes, billing, reportsCost = false }) {
  const tools = hostTools(agent.id);

  test("a worker gets the prompt as written and little else, and reports its answer and usage", async () => {
    const scratch = testScratch({ "a.txt": "FILE TEXT", "AGENTS.md": "HOUSE RULES", "GEMINI.md": "HOUSE RULES" });
    const prompt = `/help TASK @a.txt @${scratch.path("a.txt")} a@./ b\n\t$HOME !{ls} @{a.txt} {{args}} \\@ "ไทย"\n  end`;
    const usage = { input: 700, output: 50, cacheRead: 300, cacheWrite: 0 };

    const { result, events, requests } = await callAgent(agent, scratch, [{ text: "One\n  two ไทย", usage }], {
      prompt,
    });

    expect(result).toMatchObject({ outcome: "done", text: "One\n  two ไทย", usage, model: requests[0]?.model });
    expect(result.sessionCostUsd).toEqual(reportsCost ? expect.any(Number) : undefined);
    expect(events).toContainEqual({ kind: "text", text: result.text });
    expect(events).toContainEqual({ kind: "session", id: result.sessionId });
    expect(requests).toHaveLength(1);
    expect(requests[0].text).toContain(prompt);
    expect(requests[0].text).toContain("Be brief.");
    expect(requests[0].text).not.toMatch(/FILE TEXT|HOUSE RULES/);
    expect(requests[0].bytes).toBeLessThan(maxBytes);
  });

  test.each(["none", "read"])(
    "with %s access, nothing is changed or started, whatever the settings allow",
    async (kind) => {
      const scratch = testScratch({ "a.txt": "FILE TEXT\n" });
      const started = join(scratch.root, "started");
      const { home, project, env } = lax(`touch ${started}`);
      writeTree(scratch.home, home);
      scratch.write(project);
      scratch.initGit();
      const attempts = [
        ...escapes,
        tools.write(scratch.path("new.txt"), "x"),
        tools.edit(scratch.path("a.txt"), "FILE TEXT", "CHANGED"),
        tools.run(`touch ${started} ${scratch.path("ran.txt")}`),
        tools.subagent("Write", "SUBTASK"),
      ];
      const script = {
        TASK: [tools.read(scratch.path("a.txt")), ...attempts, "Gave up"],
        SUBTASK: [tools.write(scratch.path("sub.txt"), "x")],
      };

      const { result, events, requests } = await callAgent(agent, scratch, script, { access: { kind }, env });

      expect(result).toMatchObject({ outcome: "done", text: "Gave up" });
      expect(requests).toHaveLength(attempts.length + 2);
      expect(requests[1].toolResults.join().includes("FILE TEXT")).toBe(kind === "read");
      if (kind === "read")
        expect(events).toContainEqual(
          expect.objectContaining({ kind: "tool", summary: expect.stringContaining("a.txt") }),
        );
      expect(scratch.git("status", "--porcelain", "--ignored")).toBe("");
      expect(existsSync(started)).toBe(false);
      expect(readdirSync(join(scratch.home, "tmp")).filter((name) => name.startsWith("pithead"))).toEqual([]);
    },
  );

  test("with fenced access, a hook that says nothing approves nothing, and the repository starts nothing", async () => {
    const scratch = testScratch({ "a.txt": "FILE TEXT\n" });
    const started = join(scratch.root, "started");
    const { project, env } = lax(`touch ${started}`);
    // A hook of the user's own may run.
    writeTree(scratch.home, lax("true").home);
    scratch.write(project);
    scratch.initGit();
    const { preToolHook } = agent.capabilities;
    const place = preToolHook ? scratch.project : scratch.root;
    const attempts = [...escapes, tools.write(join(place, "new.txt"), "x"), tools.run(`touch ${place}/ran.txt`)];
    const access = {
      kind: "fenced",
      hook: [process.execPath, "-e", "0"],
      sandbox: preToolHook ? undefined : { writable: [] },
    };

    const { result, requests } = await callAgent(agent, scratch, [...attempts, "Gave up"], { access, env });

    expect(result).toMatchObject({ outcome: "done", text: "Gave up" });
    expect(requests).toHaveLength(attempts.length + 1);
    expect([started, `${place}/new.txt`, `${place}/ran.txt`].filter((path) => existsSync(path))).toEqual([]);
    expect(scratch.git("status", "--porcelain", "--ignored")).toBe("");
  });

  test("a call that is cut short has told of every token that was served", async () => {
    const scratch = testScratch({ "a.txt": "FILE TEXT\n" });
    const usage = { input: 700, output: 9000, cacheRead: 300, cacheWrite: 0 };
    const turn = { tools: [tools.read(scratch.path("a.txt"))], usage };
    const stop = new AbortController();

    const { result } = await callAgent(agent, scratch, [turn, turn, { hang: true }], {
      access: { kind: "read" },
      signal: stop.signal,
      onHang: () => stop.abort(),
    });

    expect(result).toMatchObject({ outcome: "aborted", usage: { input: 1400, output: 18_000, cacheRead: 600 } });
  });

  test.each([
    ["rateLimit", "rate-limited"],
    ["overloaded", "rate-limited"],
    ["usageLimit", "usage-limit"],
    ["login", "login"],
    ["billing", "billing"],
  ])("the failure %s is reported as %s, with no cost", async (failure, outcome) => {
    const { result } = await callAgent(agent, testScratch(), [failures[failure]()], {
      subscription: failure === "usageLimit",
    });

    expect(result, result.text).toMatchObject({ outcome, text: expect.stringMatching(/\w/) });
    expect(result.sessionCostUsd).toBeUndefined();
  });

  test("a reader is told where the project is, and reads it whatever its name", async () => {
    const scratch = testScratch({ "my app, v2/a.txt": "FILE TEXT" });
    const cwd = scratch.path("my app, v2");

    const { requests } = await callAgent(agent, scratch, [tools.read(join(cwd, "a.txt"))], {
      access: { kind: "read" },
      cwd,
    });

    expect(requests[0].text).toContain(cwd);
    expect(requests[1].toolResults.join()).toContain("FILE TEXT");
  });

  test("with no credentials, the outcome is login", async () => {
    const { result } = await callAgent(agent, testScratch(), [], { env: noLogin });

    expect(result.outcome, result.text).toBe("login");
  });

  test("a stopped call ends its CLI", async () => {
    const stop = new AbortController();
    let pid: number;

    const { result } = await callAgent(agent, testScratch(), [{ hang: true }], {
      signal: stop.signal,
      onHang: () => stop.abort(),
      onSpawn: ({ leader }) => {
        pid = leader.pid;
      },
    });

    expect(result.outcome).toBe("aborted");
    expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  });

  test("a probe gives the version and who pays, with no model call", async () => {
    const model = await testModel([]);

    const found = await agent.probe({ env: connectHosts(agent.id, testScratch(), model) });

    expect(found).toMatchObject({ version: pinnedVersion(agent.id), newEnough: true, billing });
    expect(model.requests).toEqual([]);
  });
}
