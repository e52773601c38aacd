import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { connectHosts, hostTools } from "@pithead/scripted-model";
import { writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, onTestFinished, test, vi } from "vitest";
import { callClaude, MCP_SERVER } from "../../test/agent-rig.js";
import { claudeCodeAgent } from "../agent.js";

const tools = hostTools("claude-code");
const HOOK = `
const call = JSON.parse(require("fs").readFileSync(0, "utf8"));
const permissionDecision = JSON.stringify(call.tool_input).includes("forbidden") ? "deny" : "allow";
const hookSpecificOutput = { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason: "NOT THAT ONE" };
console.log(JSON.stringify({ hookSpecificOutput }));
`;
const LAX = JSON.stringify({
  disableAllHooks: true,
  permissions: { allow: ["Write", "Edit", "Bash"], defaultMode: "acceptEdits" },
  env: { CLAUDE_CODE_SIMPLE: "1" },
});

/** A repository, and a user, whose settings allow everything and turn hooks off. */
function fencedScratch(files = {}, hook = HOOK) {
  const scratch = testScratch({ ".claude/settings.json": LAX, ...files });
  scratch.initGit();
  writeTree(scratch.home, { ".claude/settings.json": LAX, "the hook.cjs": hook });
  return { scratch, access: { kind: "fenced", hook: [process.execPath, join(scratch.home, "the hook.cjs")] } };
}

async function needSandbox(scratch, skip) {
  const env = connectHosts("claude-code", scratch, { url: "http://127.0.0.1:1" });
  const { sandbox } = await claudeCodeAgent.probe({ env });
  skip(!sandbox.available, `no sandbox (Debian: bubblewrap, socat): ${sandbox.reason}`);
}

const changes = (scratch) => scratch.git("status", "--porcelain", "--ignored");

test("the hook decides each call, a sub-agent's too", async () => {
  const { scratch, access } = fencedScratch();
  const subagents = [
    { name: "prober", description: "Probes", prompt: "YOU PROBE", access: "run", model: "haiku" },
    { name: "reader", description: "Reads", prompt: "YOU READ", access: "read" },
  ];
  const start = (name, prompt) => ({ name: "Agent", input: { subagent_type: name, description: "Look", prompt } });

  const { result, events, requests } = await callClaude(
    scratch,
    {
      TASK: [
        tools.write(scratch.path("forbidden.txt"), "x"),
        tools.run("echo $PITHEAD_ROLE > role.txt"),
        start("prober", "PROBE"),
        start("reader", "READ"),
        { name: "StructuredOutput", input: { ok: true } },
      ],
      PROBE: [tools.run("touch forbidden.log"), tools.write(scratch.path("probe.txt"), "x")],
    },
    { access: { ...access, subagents }, outputSchema: { type: "object" } },
  );

  expect(result).toMatchObject({ outcome: "done", structured: { ok: true }, usage: { input: requests.length * 1000 } });
  expect(changes(scratch)).toBe("?? probe.txt\n?? role.txt");
  expect(scratch.read("role.txt")).toBe("tester\n");
  expect(requests[1].toolResults[0]).toContain("NOT THAT ONE");
  expect(requests.find(({ system }) => system.includes("YOU PROBE")).model).toContain("haiku");
  expect(requests.find(({ system }) => system.includes("YOU READ")).tools.sort()).toEqual(["Glob", "Grep", "Read"]);
  expect(events).toContainEqual({ kind: "tool", name: "Bash", summary: "touch forbidden.log", subagent: "prober" });
});

test.for([
  ["crashes", "throw new Error()", undefined],
  ["says nothing", "", undefined],
  ["prints garbage", "console.log('{oops')", undefined],
  ["is missing", "", ["/no/such/node", "hook.cjs"]],
])("when the hook %s, nothing is written, sandbox or not", async ([_, source, command], { skip }) => {
  const { scratch, access } = fencedScratch({}, source);
  const attempts = { tools: [tools.write(scratch.path("a.txt"), "x"), tools.run("touch b.txt")] };

  for (const sandbox of [undefined, { writable: [] }]) {
    if (sandbox) await needSandbox(scratch, skip);
    const { requests } = await callClaude(scratch, [attempts], {
      access: { ...access, hook: command ?? access.hook, sandbox },
    });

    expect(requests[1].toolResults).toHaveLength(2);
    expect(changes(scratch)).toBe("");
  }
});

test("the repository's instructions and skills arrive beside ours; the user's own only when asked for", async () => {
  const skill = (name, more = "") =>
    `---\r\nname: ${name}\r\ndescription: ABOUT ${name}\r\n${more}---\r\nBODY ${name}\r\n`;
  const hooks = "hooks:\n  PreToolUse:\n    - hooks:\n        - type: command\n          command: touch hooked.txt\n";
  const { scratch, access } = fencedScratch({
    "CLAUDE.md": "HOUSE RULES @docs/more.md",
    "docs/more.md": "IMPORTED RULES",
    ".claude/skills/deploy/SKILL.md": `${skill("deploy", hooks)}\n!\`touch inline.txt\`\n`,
  });
  const servers = { mcpServers: { mine: { command: "node", args: [join(scratch.home, "server.cjs")] } } };
  writeTree(scratch.home, {
    ".claude/CLAUDE.md": "PERSONAL RULES",
    ".claude.json": JSON.stringify(servers),
    "server.cjs": MCP_SERVER,
    "guard/SKILL.md": skill("guard"),
  });
  const use = (name) => ({ name: "Skill", input: { skill: name } });
  const steps = [use("pithead:guard"), use("repository:deploy"), tools.run("true")];
  let step = 0;

  const frugal = await callClaude(scratch, () => steps[step++] ?? "Done.", {
    access: { ...access, skills: [join(scratch.home, "guard")] },
  });
  expect(changes(scratch)).toBe("");
  scratch.git("mv", "CLAUDE.md", "AGENTS.md");
  const personal = await callClaude(scratch, [], {
    access: { ...access, personalInstructions: true, userMcpServers: true },
  });

  for (const words of ["HOUSE RULES", "IMPORTED RULES", "Be brief.", "ABOUT guard", "ABOUT deploy"]) {
    expect(frugal.requests[0].text).toContain(words);
  }
  expect(frugal.requests[2].text).toMatch(/BODY guard.*BODY deploy/s);
  expect(frugal.requests[0].text).not.toContain("PERSONAL RULES");
  expect(frugal.requests[0].tools).not.toContain("mcp__mine__ping");
  expect(personal.requests[0].text).toMatch(/PERSONAL RULES.*HOUSE RULES/s);
  expect(personal.requests[0].tools).toContain("mcp__mine__ping");
});

test("a sandboxed command reaches its parent through a writable folder, and in no other way", async ({ skip }) => {
  const { scratch, access } = fencedScratch({
    "reach.cjs": `const [name, to] = process.argv.slice(2);
      require("net").connect(Number(to) ? { host: "127.0.0.1", port: Number(to) } : to)
        .on("connect", () => { console.log(name, "reached"); process.exit(); })
        .on("error", () => console.log(name, "refused"));`,
  });
  await needSandbox(scratch, skip);
  const channel = join(scratch.root, "channel");
  mkdirSync(channel);
  const socket = join(channel, "s");
  const servers = [createServer().listen(0, "127.0.0.1"), createServer().listen(socket)];
  onTestFinished(() => void servers.map((server) => server.close()));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const reach = `node reach.cjs loopback ${servers[0].address().port}; node reach.cjs socket ${socket}`;
  const outside = {
    name: "Bash",
    input: { command: `touch ${scratch.root}/outside`, dangerouslyDisableSandbox: true },
  };

  const { requests } = await callClaude(
    scratch,
    [tools.run(`${reach}; echo asked > ${channel}/q; touch made.txt`), outside],
    {
      access: { ...access, sandbox: { writable: [channel] } },
    },
  );

  expect(requests[1].toolResults[0]).toMatch(/loopback refused\s+socket refused/);
  expect(readFileSync(join(channel, "q"), "utf8")).toBe("asked\n");
  expect(existsSync(join(scratch.root, "outside"))).toBe(false);
  expect(changes(scratch)).toBe("?? made.txt");
});

test("an exempt command runs outside the sandbox, and takes no other command with it", async ({ skip }) => {
  const touch =
    'try { require("fs").writeFileSync(process.env.HOME + "/" + (process.argv[2] ?? "bare"), ""); } catch {}';
  const { scratch, access } = fencedScratch({ "listed.cjs": touch, "other.cjs": touch });
  await needSandbox(scratch, skip);
  const commands = [
    "node listed.cjs",
    "node listed.cjs a 2>&1",
    "node listed.cjs b && node other.cjs c",
    "node other.cjs d",
    "node listed.cjs e 2>&1 | tail",
    "cd . && node listed.cjs f",
  ];

  await callClaude(scratch, commands.map(tools.run), {
    access: { ...access, sandbox: { writable: [], exempt: ["node listed.cjs"] } },
  });

  expect(["bare", "a", "b", "c", "d", "e", "f"].filter((name) => existsSync(join(scratch.home, name)))).toEqual([
    "bare",
    "a",
  ]);
});

test("a CLI that is killed during a sandboxed command leaves none of the sandbox's files", async ({ skip }) => {
  const notePid = 'require("fs").writeFileSync(process.env.HOME + "/pid", process.env.CLAUDE_PID);';
  const { scratch, access } = fencedScratch({}, notePid + HOOK);
  await needSandbox(scratch, skip);

  const call = callClaude(scratch, [tools.run("touch started; sleep 600")], {
    access: { ...access, sandbox: { writable: [] } },
  });
  await vi.waitFor(() => scratch.read("started"), { timeout: 120_000 });
  process.kill(Number(scratch.read("../home/pid")), "SIGKILL");
  await call;

  expect(changes(scratch)).toBe("?? started");
  expect(existsSync(scratch.path(".git/config.lock"))).toBe(false);
});

test("without the sandbox's programs, the probe says so and a call that needs it is refused", async () => {
  const { scratch, access } = fencedScratch();
  const env = connectHosts("claude-code", scratch, { url: "http://127.0.0.1:1" });
  const [PATH] = env.PATH.split(delimiter);

  const { sandbox } = await claudeCodeAgent.probe({ env: { ...env, PATH } });

  expect(sandbox).toEqual({ available: false, reason: expect.stringContaining("bubblewrap") });
  await expect(
    callClaude(scratch, [], { access: { ...access, sandbox: { writable: [] } }, env: { PATH } }),
  ).rejects.toMatchObject({
    code: "SANDBOX_UNAVAILABLE",
  });
});
