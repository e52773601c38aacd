import type { Message } from "../request.js";
import {
  type Answer,
  type Content,
  callMessage,
  deltasOf,
  type Failure,
  roleOf,
  type ServerEvent,
  textOf,
  type Wire,
} from "./wire.js";

interface Block {
  type: string;
  text?: string;
  name?: string;
  input?: unknown;
  content?: Content;
}

interface Body {
  model: string;
  system?: Content;
  tools?: { name: string }[];
  messages: { role: string; content: string | Block[] }[];
}

const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  429: "rate_limit_error",
  529: "overloaded_error",
};

function readBlock(role: string, block: Block): Message {
  if (block.type === "tool_use") return callMessage(block.name, block.input);
  if (block.type === "tool_result") return { role: "tool", text: textOf(block.content) };
  return { role: roleOf(role), text: block.text ?? "" };
}

function whole({ id, model, text, tools, usage }: Answer): { content: Block[]; usage: object; stop_reason: string } {
  const message = {
    id: `msg_${id}`,
    type: "message",
    role: "assistant",
    model,
    content: [
      ...(text ? [{ type: "text", text }] : []),
      ...tools.map((call) => ({ type: "tool_use", id: `toolu_${call.id}`, name: call.name, input: call.input })),
    ],
    stop_reason: tools.length > 0 ? "tool_use" : "end_turn",
    stop_sequence: null,
    usage: {
      input_tokens: usage.input,
      output_tokens: usage.output,
      cache_read_input_tokens: usage.cacheRead,
      cache_creation_input_tokens: usage.cacheWrite,
    },
  };
  return message;
}

function event(type: string, fields: object = {}): ServerEvent {
  return { name: type, data: { type, ...fields } };
}

function blockEvents(block: Block, index: number): ServerEvent[] {
  const deltas =
    block.text === undefined
      ? [{ type: "input_json_delta", partial_json: JSON.stringify(block.input) }]
      : deltasOf(block.text).map((text) => ({ type: "text_delta", text }));
  const empty = block.text === undefined ? { input: {} } : { text: "" };
  return [
    event("content_block_start", { index, content_block: { ...block, ...empty } }),
    ...deltas.map((delta) => event("content_block_delta", { index, delta })),
    event("content_block_stop", { index }),
  ];
}

/** Anthropic's Messages API. */
export const messagesWire: Wire<Body> = {
  protocol: "messages",
  path: /\/v1\/messages$/,
  read: (body) => ({
    model: body.model,
    system: textOf(body.system),
    tools: (body.tools ?? []).map(({ name }) => name),
    messages: body.messages.flatMap(({ role, content }) =>
      typeof content === "string"
        ? [{ role: roleOf(role), text: content }]
        : content.map((block) => readBlock(role, block)),
    ),
  }),
  whole,
  stream(answer): ServerEvent[] {
    const message = whole(answer);
    const { content, usage, stop_reason } = message;
    const opening = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
    return [
      event("message_start", { message: opening }),
      ...content.flatMap(blockEvents),
      event("message_delta", { delta: { stop_reason, stop_sequence: null }, usage }),
      event("message_stop"),
    ];
  },
  failure({ status, kind, message }): Failure {
    const usual = kind === "billing" ? "Your credit balance is too low to access the API." : "Scripted error";
    const error = { type: ERROR_TYPES[status] ?? "api_error", message: message ?? usual };
    return { status, body: { type: "error", error } };
  },
};
