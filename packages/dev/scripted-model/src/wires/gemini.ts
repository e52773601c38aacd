import type { Message } from "../request.js";
import { type Answer, callMessage, type Failure, inputText, roleOf, textOf, type Wire } from "./wire.js";

interface Part {
  text?: string;
  functionCall?: { name: string; args: unknown };
  functionResponse?: { response: { output?: unknown; error?: unknown } };
}

interface Body {
  systemInstruction?: { parts: Part[] };
  tools?: { functionDeclarations?: { name: string }[] }[];
  contents: { role?: string; parts: Part[] }[];
}

const STATUS_NAMES: Record<number, string> = {
  400: "INVALID_ARGUMENT",
  401: "UNAUTHENTICATED",
  429: "RESOURCE_EXHAUSTED",
  503: "UNAVAILABLE",
};

const DAILY_QUOTA = {
  "@type": "type.googleapis.com/google.rpc.QuotaFailure",
  violations: [{ quotaId: "GenerateRequestsPerDayPerProjectPerModel" }],
};

function readPart(role: string | undefined, { text = "", functionCall, functionResponse }: Part): Message {
  if (functionCall) return callMessage(functionCall.name, functionCall.args);
  if (!functionResponse) return { role: roleOf(role), text };
  const { response } = functionResponse;
  return { role: "tool", text: inputText(response.output ?? response.error ?? response) };
}

function whole({ text, tools, usage }: Answer): object {
  const calls = tools.map(({ name, input }) => ({ functionCall: { name, args: input } }));
  const promptTokenCount = usage.input + usage.cacheRead;
  return {
    candidates: [
      { index: 0, content: { role: "model", parts: [...(text ? [{ text }] : []), ...calls] }, finishReason: "STOP" },
    ],
    usageMetadata: {
      promptTokenCount,
      cachedContentTokenCount: usage.cacheRead,
      candidatesTokenCount: usage.output,
      totalTokenCount: promptTokenCount + usage.output,
    },
  };
}

/** Google's generateContent. */
export const geminiWire: Wire<Body> = {
  protocol: "gemini",
  path: /:(streamG|g)enerateContent$/,
  read: (body, path) => ({
    model: /([^/]+):\w+$/.exec(path)?.[1] ?? "",
    system: textOf(body.systemInstruction?.parts),
    tools: (body.tools ?? []).flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name),
    messages: body.contents.flatMap(({ role, parts }) => parts.map((part) => readPart(role, part))),
  }),
  whole,
  stream: (answer) => [{ data: whole(answer) }],
  failure({ status, kind, message }): Failure {
    const code = status === 529 ? 503 : status;
    const usual = kind === "billing" ? "Please enable billing on your project." : "You exceeded your current quota.";
    const details = kind === "usage-limit" ? [DAILY_QUOTA] : undefined;
    return { status: code, body: { error: { code, status: STATUS_NAMES[code], message: message ?? usual, details } } };
  },
};
