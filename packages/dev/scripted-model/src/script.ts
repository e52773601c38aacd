import { findPrompts, type ModelRequest } from "./request.js";

export interface ToolCall {
  name: string;
  /** A string makes it a free-form call, as Codex's `apply_patch` is. */
  input: object | string;
  /** Only the Responses protocol has these. */
  namespace?: string;
}

export interface Usage {
  /** Not counting the cache. */
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export interface TurnError {
  status: number;
  /** An error that providers mark with more than a status. */
  kind?: "billing" | "usage-limit";
  message?: string;
  /** Epoch milliseconds, for a usage limit. */
  resetsAt?: number;
  /** Fail this many times, then give the rest of the turn. Default: always. */
  times?: number;
}

/** One answer of the model. */
export interface Turn {
  text?: string;
  tools?: readonly ToolCall[];
  error?: TurnError;
  /** Never answer. `runHost` takes it as the moment to kill the CLI. */
  hang?: boolean;
  /** Send the text, but never end the response. `onHang` is then called. Only in the Messages protocol. */
  stall?: boolean;
  delayMs?: number;
  /** Default: 1,000 tokens in and 100 out. */
  usage?: Partial<Usage>;
  headers?: Record<string, string>;
}

/** A turn, a lone tool call, plain text, or a function that gives one of them. */
export type Step = FixedStep | ((request: ModelRequest) => FixedStep | Promise<FixedStep>);
type FixedStep = Turn | ToolCall | string;

/**
 * A function answers every request. A list gives the answers to the newest prompt, in order. Keyed lists do so for the
 * newest prompt that holds a key. No state is kept, so retries, subagents and parallel sessions do not disturb each other.
 */
export type Script = Extract<Step, (request: never) => unknown> | readonly Step[] | Record<string, readonly Step[]>;

/** The key that comes first in the text; of `STEP-1` and `STEP-10`, the longer. */
function firstKey(text: string, keys: readonly string[]): string | undefined {
  const found = keys.filter((key) => text.includes(key));
  return found.sort((a, b) => text.indexOf(a) - text.indexOf(b) || b.length - a.length)[0];
}

function pickStep(script: Script, request: ModelRequest): Step | undefined {
  if (typeof script === "function") return script;
  if (Array.isArray(script)) return script[request.turn];
  const routes = script as Record<string, readonly Step[]>;
  for (const { blocks, turn } of findPrompts(request.messages)) {
    const matches = blocks.flatMap((text) => {
      const key = firstKey(text, Object.keys(routes));
      return key === undefined ? [] : [{ key, leads: text.startsWith(key) }];
    });
    // Some hosts send a hook's text as a bare user message, where a key can only be a quotation.
    const match = matches.find(({ leads }) => leads) ?? matches[0];
    if (match) return routes[match.key]?.[turn];
  }
  return undefined;
}

/** Past the end of a list, or with no key, the model says "Done." */
export async function nextTurn(script: Script, request: ModelRequest): Promise<Turn> {
  const picked = pickStep(script, request) ?? "Done.";
  const step = typeof picked === "function" ? await picked(request) : picked;
  if (typeof step === "string") return { text: step };
  return "name" in step ? { tools: [step] } : step;
}
