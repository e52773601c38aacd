import { callAgent } from "@pithead/scripted-model/agent-suite";
import { claudeCodeAgent } from "../src/agent.js";

export const callClaude = (scratch, script, options) => callAgent(claudeCodeAgent, scratch, script, options);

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
