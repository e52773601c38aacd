import type { TokenUsage } from "@pithead/agent-kit";

/** Dollars per million tokens. */
export interface Price {
  input: number;
  output: number;
  /** Default: a tenth of `input`. */
  cacheRead?: number;
  /** Default: a quarter more than `input`. */
  cacheWrite?: number;
}

/** List prices as of December 2026. */
const LIST_PRICES: Readonly<Record<string, Price>> = {
  opus: { input: 4, output: 20 },
  sonnet: { input: 2, output: 10 },
  haiku: { input: 0.1, output: 0.5 },
  "claude-fable-5-1": { input: 10, output: 50 },
  "claude-opus-5-6": { input: 4, output: 20 },
  "claude-opus-5-5": { input: 4, output: 20 },
  "claude-opus-5": { input: 5, output: 25 },
  "claude-sonnet-5-5": { input: 2, output: 10 },
  "claude-sonnet-5": { input: 2, output: 10 },
  "claude-sonnet-4-5": { input: 3, output: 15 },
  "claude-haiku-5-5": { input: 0.1, output: 0.5 },
  "claude-haiku-4-5": { input: 1, output: 5 },
  "gpt-5.4": { input: 2.5, output: 15 },
  "gpt-5.4-mini": { input: 0.75, output: 4.5 },
  "gpt-5": { input: 1.25, output: 10 },
  "gemini-2.5-pro": { input: 1.25, output: 10 },
  "gemini-2.5-flash": { input: 0.3, output: 2.5 },
};

/** A model's price from `overrides` or the built-in table. A date at the end of the name is ignored. */
export function priceOf(model: string | undefined, overrides: Readonly<Record<string, Price>> = {}): Price | undefined {
  if (model === undefined) return undefined;
  const table = new Map(Object.entries({ ...LIST_PRICES, ...overrides }));
  return table.get(model) ?? table.get(model.toLowerCase().replace(/-\d{4}-?\d\d-?\d\d$/, ""));
}

export function costOf(usage: Partial<TokenUsage>, price: Price): number {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = usage;
  const cached =
    cacheRead * (price.cacheRead ?? price.input / 10) + cacheWrite * (price.cacheWrite ?? price.input * 1.25);
  return (input * price.input + output * price.output + cached) / 1e6;
}

export const BYTES_PER_TOKEN = 4;

export function countTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
