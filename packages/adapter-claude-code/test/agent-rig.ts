import type { AgentCall, AgentEvent } from "@pithead/host-kit/agent";
import { type ConnectOptions, connectHosts, type Script } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import type { Scratch } from "@pithead/test-kit";
import { claudeCodeAgent } from "../src/agent.js";

/** One call of the real CLI. `env` is laid over the scratch environment. */
export async function callClaude(scratch: Scratch, script: Script, options: Partial<AgentCall> & ConnectOptions = {}) {
  const model = await testModel(script);
  const events: AgentEvent[] = [];
  const result = await claudeCodeAgent.call({
    prompt: "TASK",
    systemPrompt: "Be brief.",
    cwd: scratch.project,
    role: "tester",
    access: { kind: "none" },
    timeoutMs: 300_000,
    onEvent: (event) => events.push(event),
    ...options,
    env: { ...connectHosts("claude-code", scratch, model, options), ...options.env },
  });
  return { result, events, requests: model.requests };
}

/** A stdio MCP server with one tool, `ping`. It leaves a file beside itself when it starts. */
export const MCP_SERVER = `
require("fs").writeFileSync(__filename + ".started", "");
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
    "tools/list": { tools: [{ name: "ping", description: "Ping", inputSchema: { type: "object" } }] },
    "tools/call": { content: [{ type: "text", text: "pong " + process.env.WORD }] },
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: "Unknown" } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
});
`;
