import { connectHosts, hostTools, runHost } from "@pithead/scripted-model";
import { expect, test } from "vitest";
import { answerOrder, DIST, manyFiles, RENAME, REPLACE, renamed, testShop } from "./coalface.js";

const tools = hostTools("claude-code");

async function installed(host, files = {}) {
  const shop = testShop(files, { homeName: "my home" });
  shop.initGit();
  expect((await shop.coalface(["install", host])).exitCode).toBe(0);
  return shop;
}

test("the plugin passes Claude Code's strict validation", async () => {
  const shop = testShop();
  const env = connectHosts("claude-code", shop, { url: "http://127.0.0.1:9" });

  const { exitCode, stdout } = await shop.run(["claude", "plugin", "validate", "--strict", DIST], { env });

  expect(exitCode, stdout).toBe(0);
});

test.each([false, true])("/coalface runs a job on Claude Code's own subagents (background: %s)", async (background) => {
  const shop = await installed("claude-code", manyFiles(3));
  const before = shop.tree();

  const worker = ({ prompt, turn, messages }) => {
    if (turn === 0) return tools.read(/order in (.*)/.exec(prompt)[1]);
    if (turn === 1) return { tools: [tools.write(shop.path("written.txt"), "x"), tools.run("touch ran.txt")] };
    // A long reply must reach the hook whole.
    const preface = "Thinking aloud.\n".repeat(4000);
    return preface + answerOrder(messages.find(({ role }) => role === "tool").text.replace(/^ *\d+[\t→]/gm, ""));
  };
  // It knows only what the skill and the commands tell it.
  const conductor = ({ text, toolResults, prompt }) => {
    const coalface = /run this from the project's root: `(.*)`/.exec(text)[1];
    const last = toolResults.join("\n");
    const orders = [...last.matchAll(/^u\d+ \(\d+ spots, (\w+)\): (.*)$/gm)];
    const start = ([, model, path]) => ({
      name: "Agent",
      input: {
        description: "Order",
        prompt: `Carry out the order in ${path}`,
        subagent_type: "coalface:worker",
        model,
        run_in_background: background,
      },
    });
    if (!text.includes("Next: coalface orders --run"))
      return tools.run(`${coalface} plan - <<'JOB'\n${JSON.stringify(RENAME)}\nJOB`);
    if (orders.length > 0) return { tools: orders.map(start) };
    if (last.includes("Next: coalface apply")) return tools.run(`${coalface} apply`);
    const isWaiting = background && /released earlier|agentId/.test(last) && !(last === "" && prompt);
    return isWaiting || text.includes("Applied 120") ? "Done." : tools.run(`${coalface} orders`);
  };
  const isWorker = ({ system }) => system.includes("Read the whole order");

  const { exitCode, requests } = await runHost("claude-code", shop, {
    prompt: "/coalface rename oldName to newName",
    args: ["--max-turns", "20"],
    script: (request) => (isWorker(request) ? worker(request) : conductor(request)),
  });

  expect(exitCode).toBe(0);
  expect(shop.tree()).toEqual(renamed(before));
  expect(await shop.json(["receipt"])).toMatchObject({
    ok: true,
    workers: { calls: 3 },
    cost: { estimated: true, usd: expect.any(Number) },
  });
  expect(requests.find(isWorker)).toMatchObject({ tools: ["Read"], model: expect.stringContaining("haiku") });
  expect(requests[0].text).toContain("[CoalFace] When a task splits into 4 or more");
});

test("/coalface:stats shows the runs, and /coalface:update names the installed engine", async () => {
  const shop = await installed("claude-code", manyFiles(1));
  await shop.coalface(REPLACE);

  const stats = await runHost("claude-code", shop, { prompt: "/coalface:stats" });
  const update = await runHost("claude-code", shop, { prompt: "/coalface:update" });

  expect(stats.requests[0].text).toContain("1 run: 40 of 40 spots applied");
  expect(update.requests[0].text).toMatch(/node ".*coalface.*\/main\.js" update/);
});

test.each(["codex", "gemini-cli", "copilot-cli", "opencode"])(
  "%s is told of CoalFace, and offered its skill",
  async (host) => {
    const shop = await installed(host);

    const { requests } = await runHost(host, shop, { prompt: "Hello" });

    expect(requests[0].text).toContain("[CoalFace] When a task splits into 4 or more");
    expect(JSON.stringify(requests[0].body)).toMatch(/Fan a job with many small edits|coalface\/SKILL\.md/);
  },
);

test("the skill's engine works inside Codex's sandbox, where the home is read-only", async () => {
  const shop = await installed("codex", manyFiles(1));
  const before = shop.tree();
  const engine = `node "${shop.home}/.codex/skills/coalface/engine/main.js"`;
  const { run } = hostTools("codex");

  const { requests } = await runHost("codex", shop, {
    prompt: "Rename",
    args: ["--config", "sandbox_workspace_write.exclude_slash_tmp=true"],
    script: [run(`touch "${shop.home}/probe"; ${engine} ${REPLACE.join(" ")} --gate "node --check src/f00.js"`)],
  });

  expect(requests[1].toolResults.join()).toMatch(/Read-only file system.*Applied 40 of 40.*Gate: +green/s);
  expect(shop.tree()).toEqual(renamed(before));
});
