import { existsSync } from "node:fs";
import { join } from "node:path";
import { hostTools, type ModelRequest, type ToolCall } from "@pithead/scripted-model";
import { type Cue, cueOf, type Reply, replyTo, type Story } from "./story.js";

function toolCalls(
  { first, writes = {}, runs = [], asks = {}, answer }: Reply,
  request: ModelRequest,
): (ToolCall | ToolCall[])[] {
  const tools = hostTools("claude-code");
  const workspace = /^- Work in (.+?)\. Do this unit/m.exec(request.system)?.[1] ?? "";
  const files = Object.entries(writes).map(([path, text]) => [join(workspace, path), text] as const);
  return [
    ...(first ? toolCalls({ ...first, answer }, request).slice(0, -1) : []),
    // The CLI overwrites only a file that it has read.
    ...files.map(([path, text]) => [...(existsSync(path) ? [tools.read(path)] : []), tools.write(path, text)]),
    ...runs.map(tools.run),
    ...Object.entries(asks).map(([name, prompt]) => ({
      name: "Agent",
      input: { subagent_type: name, description: `Ask the ${name}`, prompt },
    })),
    { name: "StructuredOutput", input: answer },
  ];
}

/** What the request's session was first asked. A sub-agent's has no cue. */
export function cueIn({ messages }: ModelRequest): Cue | undefined {
  return messages.flatMap(({ role, text }) => (role === "user" ? (cueOf(text) ?? []) : []))[0];
}

/** The story as Claude Code's model would tell it. A session that is resumed after a limit starts its reply again. */
export function modelScript(story: Story): (request: ModelRequest) => { tools: ToolCall[] } | string {
  return (request) => {
    const cue = cueIn(request);
    if (!cue) return "No problems found.";
    const reply = replyTo(story, cue);
    const corrected = request.prompt.startsWith("The program refused");
    const calls = toolCalls(corrected ? { answer: reply.answer } : reply, request)[request.turn];
    return calls ? { tools: [calls].flat() } : "Done.";
  };
}
