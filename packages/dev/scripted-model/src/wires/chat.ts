import type { Conversation } from "../request.js";
import { openAiFailure } from "./openai-failure.js";
import {
  type Answer,
  blocksOf,
  type Content,
  callMessage,
  inputText,
  roleOf,
  type ServerEvent,
  textOf,
  type Wire,
} from "./wire.js";

interface Body {
  model: string;
  tools?: { function?: { name: string }; custom?: { name: string } }[];
  messages: { role: string; content?: Content; tool_calls?: { function?: { name: string; arguments: string } }[] }[];
}

function parts({ id, model, text, tools, usage }: Answer): Record<"head" | "message" | "end" | "usage", object> {
  const calls = tools.map((call, index) => ({
    index,
    id: `call_${call.id}`,
    type: "function",
    function: { name: call.name, arguments: inputText(call.input) },
  }));
  const prompt_tokens = usage.input + usage.cacheRead;
  return {
    head: { id: `chatcmpl-${id}`, created: Math.floor(Date.now() / 1000), model },
    message: { role: "assistant", content: text || null, tool_calls: calls.length > 0 ? calls : undefined },
    end: { index: 0, finish_reason: calls.length > 0 ? "tool_calls" : "stop" },
    usage: {
      prompt_tokens,
      prompt_tokens_details: { cached_tokens: usage.cacheRead },
      completion_tokens: usage.output,
      total_tokens: prompt_tokens + usage.output,
    },
  };
}

/** OpenAI's chat completions. */
export const chatWire: Wire<Body> = {
  protocol: "chat",
  path: /\/chat\/completions$/,
  read(body): Conversation {
    const [first] = body.messages;
    const hasSystem = roleOf(first?.role) === "system";
    return {
      model: body.model,
      system: hasSystem ? textOf(first?.content) : "",
      tools: (body.tools ?? []).flatMap((tool) => (tool.function ?? tool.custom)?.name ?? []),
      messages: body.messages
        .slice(hasSystem ? 1 : 0)
        .flatMap(({ role, content, tool_calls = [] }) => [
          ...blocksOf(content).map((text) => ({ role: roleOf(role), text })),
          ...tool_calls.map((call) => callMessage(call.function?.name, call.function?.arguments)),
        ]),
    };
  },
  whole(answer): object {
    const { head, message, end, usage } = parts(answer);
    return { ...head, object: "chat.completion", choices: [{ ...end, message }], usage };
  },
  stream(answer): ServerEvent[] {
    const { head, message, end, usage } = parts(answer);
    const chunk = { ...head, object: "chat.completion.chunk" };
    return [
      { data: { ...chunk, choices: [{ index: 0, delta: message }] } },
      { data: { ...chunk, choices: [{ ...end, delta: {} }], usage } },
      { data: "[DONE]" },
    ];
  },
  failure: openAiFailure,
};
