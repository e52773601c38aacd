import type { TokenUsage } from "../contract.js";
import { modelKey } from "./model-key.js";
import { LISTED_PRICES } from "./prices.generated.js";

/** Dollars per million tokens. */
export interface Price {
  input: number;
  output: number;
  /** Default: a tenth of `input`. */
  cacheRead?: number;
  /** Default: a quarter more than `input`. */
  cacheWrite?: number;
}

export interface ListPrice extends Price {
  /** For a request of more than `from` tokens. */
  long?: Price & { from: number };
}

/** What the source does not list yet, and Claude Code's short names. A hosts test holds both to that CLI's own figures. */
const NEWER_PRICES: Readonly<Record<string, ListPrice>> = {
  "claude-fable-5-2": { input: 8, output: 40, cacheRead: 0.2 },
  "claude-opus-5-6": { input: 4, output: 20, cacheRead: 0.2 },
  "claude-sonnet-5-6": { input: 2, output: 10, cacheRead: 0.1 },
};
const SHORT_NAMES = new Map([
  ["fable", "claude-fable-5-2"],
  ["best", "claude-opus-5-6"],
  ["opus", "claude-opus-5-6"],
  ["opusplan", "claude-opus-5-6"],
  ["sonnet", "claude-sonnet-5-6"],
  ["haiku", "claude-haiku-5-5"],
]);
const PRICES = new Map<string, ListPrice>(Object.entries({ ...NEWER_PRICES, ...LISTED_PRICES }));

/** Of the models that the agents offer today. An unknown model is counted at it, so that a bound errs on the safe side. */
export const DEAREST_PRICE: Price = { input: 10, output: 50 };

/** A model's list price, unless `overrides` has one. `contextTokens` is the size of the request, where that changes it. */
export function priceOf(
  model: string | undefined,
  overrides: Readonly<Record<string, Price>> = {},
  contextTokens: number = 0,
): Price | undefined {
  if (model === undefined) return undefined;
  if (Object.hasOwn(overrides, model)) return overrides[model];
  const key = modelKey(model);
  const own = Object.entries(overrides).find(([name]) => modelKey(name) === key)?.[1];
  const listed = PRICES.get(SHORT_NAMES.get(key) ?? key);
  if (own || !listed) return own;
  const { input, output, cacheRead, cacheWrite } =
    listed.long && contextTokens > listed.long.from ? listed.long : listed;
  return { input, output, cacheRead, cacheWrite };
}

export function costOf(usage: Partial<TokenUsage>, price: Price): number {
  const { input = 0, output = 0, cacheRead = 0, cacheWrite = 0 } = usage;
  const cached =
    cacheRead * (price.cacheRead ?? price.input / 10) + cacheWrite * (price.cacheWrite ?? price.input * 1.25);
  return (input * price.input + output * price.output + cached) / 1e6;
}

export const BYTES_PER_TOKEN = 4;

/** An estimate, for text that no provider has counted. */
export function countTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}

/** What to tell the user before money is spent on a model without a price. */
export function unknownPriceNotice(model: string | undefined): string {
  const { input, output } = DEAREST_PRICE;
  const cause = model ? `The model ${model} has no known price, so it is` : "Until the agent names its model, that is";
  return `${cause} counted at the dearest: $${input} in and $${output} out per million tokens.`;
}
