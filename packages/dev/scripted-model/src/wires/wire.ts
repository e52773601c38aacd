import type { Conversation, Message, Protocol } from "../request.js";
import type { ToolCall, TurnError, Usage } from "../script.js";

export interface Answer {
  /** Unique across models, since a resumed session holds the ids of an earlier one. */
  id: string;
  model: string;
  text: string;
  tools: readonly (ToolCall & { id: string })[];
  usage: Usage;
}

export interface ServerEvent {
  name?: string;
  data: object | string;
}

export interface Failure {
  status: number;
  body: object;
}

/** One provider's protocol. */
export interface Wire<Body = never> {
  protocol: Protocol;
  path: RegExp;
  read(body: Body, path: string): Conversation;
  whole(answer: Answer): object;
  stream(answer: Answer): ServerEvent[];
  failure(error: TurnError): Failure;
}

export type Content = string | readonly { text?: string }[] | null | undefined;

export function blocksOf(content: Content): string[] {
  return typeof content === "string" ? [content] : (content ?? []).flatMap(({ text }) => text ?? []);
}

export function textOf(content: Content): string {
  return blocksOf(content).join("\n");
}

export function roleOf(role: string | undefined): Message["role"] {
  if (role === "model" || role === "assistant") return "assistant";
  if (role === "developer" || role === "system") return "system";
  return role === "tool" ? "tool" : "user";
}

export function inputText(input: unknown): string {
  return typeof input === "string" ? input : JSON.stringify(input);
}

export function callMessage(name: string | undefined, input: unknown): Message {
  return { role: "assistant", text: `${name} ${inputText(input)}` };
}

/** Two pieces, so that a client's joining of deltas is exercised. */
export function deltasOf(text: string): string[] {
  const middle = text.indexOf(" ", text.length / 2);
  return middle > 0 ? [text.slice(0, middle), text.slice(middle)] : [text];
}
