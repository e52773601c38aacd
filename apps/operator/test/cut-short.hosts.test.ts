import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { costOf, priceOf } from "@pithead/agent-kit";
import { connectHosts, hostTools } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { cueIn, modelScript, QUICK_STORY } from "@pithead/scripted-ticket";
import { listProcessTree } from "@pithead/workspace-fs/process";
import { expect, onTestFinished, test, vi } from "vitest";
import { isRunning, ticketFixture } from "../../../packages/operator/operator-loop/test/fixture.js";
import { OPERATOR, operatorIn } from "./command.js";
import { readLedger, sum } from "./ledger.js";

const LONG = { input: 1000, output: 9000 };

function start(scratch, env, ...args) {
  const child = spawn(OPERATOR[0], [OPERATOR[1], ...args], {
    cwd: scratch.project,
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

test.each([
  ["claude-code", "SIGINT"],
  ["claude-code", "SIGKILL"],
  ["codex", "SIGKILL"],
  ["gemini-cli", "SIGKILL"],
  ["copilot-cli", "SIGKILL"],
])("when a run on %s gets %s, its agent ends, and what the model served is booked", async (id, signal) => {
  const { scratch, home } = await ticketFixture();
  const script = modelScript(QUICK_STORY);
  const work = hostTools(id).run("ls");
  const delegate = { name: "Agent", input: { subagent_type: "reader", description: "Ask", prompt: "Where?" } };
  const served = [];
  let isWaiting = false;
  const model = await testModel(
    (request) => {
      const key = cueIn(request)?.key;
      if (key === "PLAN 1") return script(request);
      if (key && request.turn === 3) return { hang: true, delayMs: 1000 };
      served.push(costOf(LONG, priceOf(request.model)));
      if (!key) return { text: "Here.", usage: LONG };
      return { tools: [request.turn === 1 && id === "claude-code" ? delegate : work], usage: LONG };
    },
    { onHang: () => (isWaiting = true) },
  );
  const env = connectHosts(id, scratch, model);
  const run = start(scratch, env, "run", "-n", "0", "--max-cost", "5");
  await vi.waitUntil(() => isWaiting, 120_000);
  const agent = JSON.parse(readFileSync(join(home, "projects/shop/tickets/T-1/agent-process.json"), "utf8"));
  const processes = listProcessTree(agent);

  run.kill(signal);
  await once(run, "exit");

  expect(processes).toContain(agent.leader.pid);
  await vi.waitUntil(() => !processes.some(isRunning), 30_000);
  const { stopped } = await operatorIn(scratch, { env }).json("stop");
  expect(stopped).toEqual(signal === "SIGKILL" ? ["T-1"] : []);
  expect(readLedger(home).at(-1)).toMatchObject({ role: "execute", costUsd: expect.closeTo(sum(served), 4) });
});

test("when a call times out, what the model served is booked", async () => {
  const { scratch, home } = await ticketFixture();
  const script = modelScript(QUICK_STORY);
  const served = [];
  const model = await testModel((request) => {
    if (cueIn(request)?.key === "PLAN 1") return script(request);
    if (served.length === 3) return { hang: true };
    served.push(costOf(LONG, priceOf(request.model)));
    return { tools: [hostTools("claude-code").run("ls")], usage: LONG };
  });
  const env = connectHosts("claude-code", scratch, model);
  const { operator } = operatorIn(scratch, { env });
  await operator("configure", "--global", "--timeouts.executorMinutes", "1");
  const run = start(scratch, env, "run", "-n", "0", "--max-cost", "5");

  const cut = await vi.waitUntil(() => readLedger(home).find(({ outcome }) => outcome === "timeout"), 240_000);
  run.kill("SIGINT");
  await once(run, "exit");

  expect(served).toHaveLength(3);
  expect(cut).toMatchObject({ role: "execute", costUsd: expect.closeTo(sum(served), 4) });
});

test("the agent of a chat reply ends when the work log's server is killed", async () => {
  const { scratch, home } = await ticketFixture();
  let isWaiting = false;
  const model = await testModel(() => ({ text: "word ".repeat(8000), stall: true }), {
    onHang: () => (isWaiting = true),
  });
  const server = start(scratch, connectHosts("claude-code", scratch, model), "ui", "--no-browser", "--port", "0");
  const link = new URL(String(await once(server.stdout, "data")).trim());
  const headers = {
    "content-type": "application/json",
    authorization: `Bearer ${link.searchParams.get("key")}`,
    origin: link.origin,
  };
  const body = JSON.stringify({ action: "say", text: "How is it going?" });
  const sent = await fetch(new URL("/api/chat", link), { method: "POST", headers, body });
  expect(sent.ok, await sent.text()).toBe(true);
  await vi.waitUntil(() => isWaiting && readLedger(home).at(-1).usage?.output >= 9000, 120_000);
  const children = readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, "utf8").trim().split(" ");

  server.kill("SIGKILL");

  expect(children.length).toBeGreaterThan(1);
  await vi.waitUntil(() => !children.some(isRunning), 30_000);
  expect(readLedger(home)).toMatchObject([{ role: "spirit", outcome: "killed", estimated: true }]);
});
