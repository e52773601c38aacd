import type { Message } from "../request.js";
import { openAiFailure } from "./openai-failure.js";
import {
  type Answer,
  blocksOf,
  type Content,
  callMessage,
  roleOf,
  type ServerEvent,
  textOf,
  type Wire,
} from "./wire.js";

interface Tool {
  type: string;
  name?: string;
  /** A namespace's members. */
  tools?: Tool[];
}

interface Item {
  type?: string;
  role?: string;
  content?: Content;
  name?: string;
  arguments?: unknown;
  input?: string;
  output?: Content;
  tools?: Tool[];
}

interface Body {
  model: string;
  instructions?: string;
  tools?: Tool[];
  input: Item[];
}

function toolNames(tools: readonly Tool[] = []): string[] {
  return tools.flatMap((tool) => (tool.tools ? toolNames(tool.tools) : (tool.name ?? tool.type)));
}

function readItem(item: Item): Message[] {
  if (item.type?.endsWith("_output")) return [{ role: "tool", text: textOf(item.output) }];
  if (item.type?.endsWith("_call")) return [callMessage(item.name, item.arguments ?? item.input)];
  return blocksOf(item.content).map((text) => ({ role: roleOf(item.role), text }));
}

function outputOf({ id, text, tools }: Answer): object[] {
  const content = [{ type: "output_text", text, annotations: [] }];
  const message = { type: "message", id: `msg_${id}`, role: "assistant", status: "completed", content };
  const calls = tools.map(({ id, name, namespace, input }) => ({
    ...{ id: `fc_${id}`, call_id: `call_${id}`, name, namespace, status: "completed" },
    ...(typeof input === "string"
      ? { type: "custom_tool_call", input }
      : { type: "function_call", arguments: JSON.stringify(input) }),
  }));
  return text ? [message, ...calls] : calls;
}

function whole(answer: Answer): object {
  const { id, model, usage } = answer;
  const input_tokens = usage.input + usage.cacheRead;
  return {
    id: `resp_${id}`,
    object: "response",
    created_at: Math.floor(Date.now() / 1000),
    model,
    status: "completed",
    output: outputOf(answer),
    usage: {
      input_tokens,
      input_tokens_details: { cached_tokens: usage.cacheRead },
      output_tokens: usage.output,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: input_tokens + usage.output,
    },
  };
}

function event(type: string, fields: object): ServerEvent {
  return { name: type, data: { type, ...fields } };
}

/** OpenAI's Responses API. */
export const responsesWire: Wire<Body> = {
  protocol: "responses",
  path: /\/responses$/,
  read: (body) => ({
    model: body.model,
    system: body.instructions ?? "",
    // Newer Codex models get their tools as an input item.
    tools: toolNames([...(body.tools ?? []), ...body.input.flatMap((item) => item.tools ?? [])]),
    messages: body.input.flatMap(readItem),
  }),
  whole,
  stream: (answer) => [
    event("response.created", { response: { ...whole(answer), status: "in_progress", output: [] } }),
    ...outputOf(answer).flatMap((item, output_index) => [
      event("response.output_item.added", { output_index, item }),
      event("response.output_item.done", { output_index, item }),
    ]),
    event("response.completed", { response: whole(answer) }),
  ],
  failure: openAiFailure,
};
