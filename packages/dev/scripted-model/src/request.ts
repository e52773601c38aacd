export type Protocol = "messages" | "gemini" | "chat" | "responses";

/** One block of a conversation. A message with several blocks gives several of these. */
export interface Message {
  /** `tool` is a tool's result. A tool call is an `assistant` block holding its name and input. */
  role: "system" | "user" | "assistant" | "tool";
  text: string;
}

/** What every protocol's request comes down to. */
export interface Conversation {
  model: string;
  tools: string[];
  /** The system prompt. Text that a hook adds later is among the messages. */
  system: string;
  messages: Message[];
}

export interface ModelRequest extends Conversation {
  protocol: Protocol;
  /** The size of the body. */
  bytes: number;
  /** The system prompt and every message, joined: all that the model would read, tool definitions aside. */
  text: string;
  /** The newest user text, less what hosts and hooks add to it. */
  prompt: string;
  /** How many times the model has answered since that prompt. */
  turn: number;
  /** The results of the tool calls in the model's last answer. */
  toolResults: string[];
  headers: Record<string, string | string[] | undefined>;
  body: Record<string, unknown>;
}

/** What a user typed between two answers of the model. */
export interface Prompt {
  blocks: string[];
  /** How many times the model has answered since. */
  turn: number;
}

const WRAPPED = /<(system[-_]reminder|hook_context|current_datetime|session_context|environment_context)>.*?<\/\1>/gs;
const OUR_NOTICE = /^\W*Coal(Hearth|Face)\b/;

/** Newest first. A recovery block quotes an earlier prompt, so injected text must never count as one. */
export function findPrompts(messages: readonly Message[]): Prompt[] {
  const prompts: Prompt[] = [];
  let turn = 0;
  for (const [index, { role, text }] of [...messages.entries()].reverse()) {
    if (role === "assistant" && messages[index + 1]?.role !== "assistant") turn++;
    const typed = role === "user" ? text.replace(WRAPPED, "").trim() : "";
    if (!typed || OUR_NOTICE.test(typed)) continue;
    if (prompts.at(-1)?.turn !== turn) prompts.push({ blocks: [], turn });
    prompts.at(-1)?.blocks.push(typed);
  }
  return prompts;
}

export function summarize(conversation: Conversation): Pick<ModelRequest, "text" | "prompt" | "turn" | "toolResults"> {
  const { system, messages } = conversation;
  const [newest] = findPrompts(messages);
  const sinceAnswer = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  return {
    text: [system, ...messages.map(({ text }) => text)].join("\n"),
    prompt: newest?.blocks[0] ?? "",
    turn: newest?.turn ?? 0,
    toolResults: sinceAnswer.filter(({ role }) => role === "tool").map(({ text }) => text),
  };
}
