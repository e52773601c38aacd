import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type HostId, hostTools, type ModelRequest, type ToolCall } from "@pithead/scripted-model";
import { type Cue, cueOf, type Reply, replyTo, type Story } from "./story.js";

const HOST_OF_PROTOCOL: Record<ModelRequest["protocol"], HostId> = {
  messages: "claude-code",
  responses: "codex",
  gemini: "gemini-cli",
  chat: "copilot-cli",
};
/** What Gemini CLI and Copilot CLI put before a prompt. */
const PREAMBLE = /^(?:\s*<(\w+)>.*?<\/\1>)*\s*(?:\/pithead-task\s+)?/s;

function writeCalls(host: HostId, path: string, text: string): ToolCall[] {
  const tools = hostTools(host);
  if (!existsSync(path)) return [tools.write(path, text)];
  // Copilot CLI overwrites no file, and Claude Code only one that it has read.
  if (host === "copilot-cli") return [tools.edit(path, readFileSync(path, "utf8"), text)];
  return [...(host === "claude-code" ? [tools.read(path)] : []), tools.write(path, text)];
}

/** The calls of each turn, up to the answer. */
function toolCalls(
  { first, writes = {}, runs = [], asks = {} }: Omit<Reply, "answer">,
  request: ModelRequest,
): ToolCall[][] {
  const host = HOST_OF_PROTOCOL[request.protocol];
  const workspace = /^- Work in (.+?)\. Do this unit/m.exec(request.text)?.[1] ?? "";
  return [
    ...(first ? toolCalls(first, request) : []),
    ...Object.entries(writes).map(([path, text]) => writeCalls(host, join(workspace, path), text)),
    ...runs.map((command) => [hostTools(host).run(command)]),
    ...Object.entries(asks).map(([name, prompt]) => [
      { name: "Agent", input: { subagent_type: name, description: `Ask the ${name}`, prompt } },
    ]),
  ];
}

/** What the request's session was first asked. A sub-agent's has no cue. */
export function cueIn({ messages }: ModelRequest): Cue | undefined {
  return messages.flatMap(({ role, text }) => (role === "user" ? (cueOf(text.replace(PREAMBLE, "")) ?? []) : []))[0];
}

/** The story as the asking CLI's model would tell it. A session that is resumed after a limit starts its reply again. */
export function modelScript(story: Story): (request: ModelRequest) => { tools: ToolCall[] } | string {
  return (request) => {
    const cue = cueIn(request);
    if (!cue) return "No problems found.";
    const reply = replyTo(story, cue);
    const turns = request.prompt.startsWith("The program refused") ? [] : toolCalls(reply, request);
    const tools = turns[request.turn];
    if (tools) return { tools };
    if (request.protocol !== "messages") return `Here it is.\n\n\`\`\`json\n${JSON.stringify(reply.answer)}\n\`\`\``;
    return request.turn === turns.length ? { tools: [{ name: "StructuredOutput", input: reply.answer }] } : "Done.";
  };
}
