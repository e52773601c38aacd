import { appendFileSync, truncateSync } from "node:fs";
import { READERS } from "@pithead/host-registry/transcripts";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fenced, hearth, requestsIn, STATE } from "./hearth.js";

const TOKEN = `ghp_${"a1B2c3D4e".repeat(4)}`;

/** A project, and a Claude Code session whose transcript the test writes. */
function transcribed(id = "a") {
  const project = hearth();
  const { home, project: cwd, write } = project.scratch;
  const path = `${home}/.claude/projects/${cwd.replace(/[^a-zA-Z0-9]/g, "-")}/${id}.jsonl`;
  write({ [path]: "" });
  const line = (type, content, more) =>
    appendFileSync(
      path,
      `${JSON.stringify({ type, cwd, timestamp: new Date().toISOString(), message: { content }, ...more })}\n`,
    );
  return {
    ...project,
    path,
    line,
    a: project.session(id, { transcript: path }),
    says: (text) => line("assistant", [{ type: "text", text }]),
    calls(name, input, toolUseResult = {}) {
      const call = `call-${name}`;
      line("assistant", [{ type: "tool_use", id: call, name, input }]);
      line("user", [{ type: "tool_result", tool_use_id: call }], { toolUseResult });
    },
  };
}

describe("the dead session's transcript", () => {
  it("gives the agent's words, masked and fenced, and its path; none of that is stored", async () => {
    const { scratch, a, says, next, path } = transcribed();
    await a.begin("Find the leak");
    says(`The pool never closes. It logs in with ${TOKEN}\n\`\`\`\n# EVIL`);
    const { inside, outside } = fenced(await next());
    expect(inside).toMatch(/last words:\n- The pool never closes\..*\n {2}# EVIL/s);
    expect(inside).not.toContain(TOKEN);
    expect(outside).toContain(`Its transcript: ${JSON.stringify(path)}`);
    expect(scratch.read(a.log)).not.toContain("pool");
  });

  it("gives no words when recordPrompts is off, even as a string", async () => {
    const { a, says, line, next, cli, configure } = transcribed();
    configure({ journal: { recordPrompts: "false" } });
    expect(await a.begin("PRIVATE request")).toMatch(/INVALID: journal\.recordPrompts .* taken as false/);
    says("PRIVATE finding");
    line("user", "PRIVATE summary", { isCompactSummary: true });
    const shown = [await next(), (await cli("show", "--json")).stdout, (await cli("handoff", "--print")).stdout];
    expect(shown.join()).not.toContain("PRIVATE");
  });

  it("costs only its own facts where its shape is unknown, which doctor is told", async () => {
    const { a, says, line, next, problems, path } = transcribed();
    await a.begin("Find the leak");
    line("assistant", { novel: true });
    appendFileSync(path, "not JSON\n");
    says("It is the pool.");
    expect(await next()).toContain("It is the pool.");
    expect(problems()).toMatchObject([{ kind: "skipped", message: expect.stringMatching(/transcript.*not known: 1/) }]);
  });

  it("is read at both ends when it is huge, and the block says so", async () => {
    const { a, says, next, path } = transcribed();
    await a.begin("Find the leak");
    says("It began on Monday.");
    truncateSync(path, 3 * 1024 ** 3);
    appendFileSync(path, "\n");
    says("It is the pool.");
    expect(await next()).toMatch(/began on Monday.*It is the pool.*30\d\d MB in the middle were not read/s);
  });

  it("has the steps whose hooks were killed at exit", async () => {
    const { scratch, a, calls, next } = transcribed();
    await a.begin("Ship it");
    calls("Bash", { command: "git push" });
    await a.spawn("PreToolUse", { tool_name: "Bash", tool_input: { command: "git push" }, tool_use_id: "call-Bash" });
    scratch.write({ "cart.js": "" });
    calls("Write", { file_path: scratch.path("cart.js") });
    const told = await next();
    expect(told).toMatch(/if run again:\n- git push\n.*disk now \(1\):\n- cart\.js/s);
    expect(told).not.toContain("never returned");
  });

  it("shows that a headless heir took the work over, although its one edit's hook was killed", async () => {
    const { scratch, session, calls, next, path } = transcribed("b");
    await session("dead").begin("Rename");
    const b = session("b", { attended: false, transcript: path });
    await b.begin("continue");
    calls("Write", { file_path: scratch.path("cart.js") });
    await b.stop();
    expect(await next()).toBe("");
  });

  it("is enough for handoff, from before the install", async () => {
    const { scratch, line, says, next, cli } = transcribed("early");
    line("user", "Find the leak. Change nothing.");
    says("It is the pool.");
    line("assistant", [{ type: "text", text: "resets 6pm" }], { isApiErrorMessage: true, error: "rate_limit" });
    expect(await next()).toBe("");
    expect((await cli("handoff", "--list")).stdout).toMatch(/claude-code-early .* transcript +Find the leak/);
    await cli("handoff");
    line("user", "And mind the tests");
    await cli("handoff");
    const told = await next();
    expect(requestsIn(told)).toEqual([
      "1. (not finished) Find the leak. Change nothing.",
      "2. (not finished) And mind the tests",
    ]);
    expect(told.match(/It is the pool/g)).toHaveLength(1);
    expect(scratch.read(`${STATE}/.gitignore`)).toBe("*\n");
  });
});

it("steps whose hooks come after the turn's end, or out of order, raise no alarm", async () => {
  const { scratch, session, next, handoff } = hearth({ "cart.js": "" });
  const a = session("a");
  const shell = { tool_name: "Bash", tool_input: { command: "make" }, tool_use_id: "c1" };
  await a.begin("Build it");
  await a.stop();
  await a.spawn("PostToolUse", shell);
  await a.spawn("PreToolUse", shell);
  await a.spawn("PostToolUse", { tool_name: "Write", tool_input: { file_path: scratch.path("cart.js") } });
  expect([await next(), handoff().status, handoff().modifiedFiles]).toEqual(["", "completed", ["cart.js"]]);
});

it("no reader throws, whatever the lines hold", () => {
  const words = ["user", "assistant", "gemini", "event_msg", "response_item", "item_completed", "tool_use", "text"];
  const keys = ["type", "message", "content", "payload", "item", "data", "toolCalls", "info", "parts", "id", "text"];
  const line = fc.anything({
    key: fc.constantFrom(...keys),
    values: [fc.constantFrom(...words, null, 1, true)],
    maxDepth: 4,
  });
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      for (const reader of READERS) for (const { at } of reader.read(lines)) expect(at).toBeTypeOf("number");
    }),
    { seed: 11, numRuns: 300 },
  );
});
