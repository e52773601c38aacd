import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Scratch } from "@pithead/test-kit";
import { listKeys } from "./keys.js";

const HELLO = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "interface", version: "1" } };

type Schema = Parameters<typeof listKeys>[0];
type McpTool = { name: string; inputSchema: Schema; outputSchema?: Schema };

/** Each tool that the built `operator mcp` offers, with the keys of what it takes and gives. */
export async function listMcpTools(main: string, { project, env }: Scratch): Promise<string[]> {
  const server = spawn(process.execPath, [main, "mcp"], { cwd: project, env, stdio: ["pipe", "pipe", "inherit"] });
  const send = (message: object): boolean => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  send({ id: 1, method: "initialize", params: HELLO });
  send({ method: "notifications/initialized" });
  send({ id: 2, method: "tools/list" });
  let tools: McpTool[] = [];
  for await (const line of createInterface(server.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id !== 2) continue;
    tools = result.tools;
    server.stdin.end();
  }
  return tools.flatMap(({ name, inputSchema, outputSchema = {} }) => [
    name,
    ...listKeys(inputSchema).map((key) => `${name} takes ${key}`),
    ...listKeys(outputSchema).map((key) => `${name} gives ${key}`),
  ]);
}
