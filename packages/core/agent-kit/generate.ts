import { findProvider, type MatchLogic, type ModelInfo, type ModelPrice } from "@pydantic/genai-prices";
import { modelKey } from "./src/money/model-key.js";
import type { ListPrice, Price } from "./src/money/prices.js";

const OWN_MODELS = { anthropic: /^claude/, openai: /^(gpt-[4-9]|o\d|codex)/, google: /^gemini-[2-9]/ };
const NOT_FOR_AGENTS = /audio|image|live|realtime|search|transcribe|tts|vision|\.ft-|:/;
const KINDS = {
  input: "input_mtok",
  output: "output_mtok",
  cacheRead: "cache_read_mtok",
  cacheWrite: "cache_write_mtok",
};

function ratesOf(prices: ModelPrice, long: boolean): Price {
  const rate = (value: ModelPrice[string]) => {
    if (typeof value !== "object") return value;
    return long ? value.tiers[0]?.price : value.base;
  };
  const rates = Object.fromEntries(Object.entries(KINDS).map(([kind, key]) => [kind, rate(prices[key])]));
  const { input = 0, output = 0, cacheRead = input, cacheWrite = input } = rates;
  return { input, output, cacheRead, cacheWrite };
}

function listPrice({ prices }: ModelInfo): ListPrice {
  // The newest of a dated series, so that the table does not depend on the day it is made.
  const newest = Array.isArray(prices) ? (prices.at(-1)?.prices ?? {}) : prices;
  const from = typeof newest.input_mtok === "object" ? newest.input_mtok.tiers[0]?.start : undefined;
  return { ...ratesOf(newest, false), ...(from && { long: { from, ...ratesOf(newest, true) } }) };
}

function namesIn(match: MatchLogic): string[] {
  if ("or" in match) return match.or.flatMap(namesIn);
  return "equals" in match ? [match.equals] : [];
}

const table = new Map<string, ListPrice>();
for (const [providerId, own] of Object.entries(OWN_MODELS)) {
  const models = findProvider({ providerId })?.models ?? [];
  for (const model of models.filter(({ id, deprecated }) => own.test(id) && !NOT_FOR_AGENTS.test(id) && !deprecated)) {
    for (const key of [model.id, ...namesIn(model.match)].map(modelKey)) {
      if (!table.has(key)) table.set(key, listPrice(model));
    }
  }
}

export const files = {
  "packages/core/agent-kit/src/money/prices.generated.ts": [
    "// Generated from @pydantic/genai-prices (MIT) by `npm run generate`. Do not edit.",
    "export const LISTED_PRICES: Readonly<Record<string, { input: number; output: number; [more: string]: unknown }>> = {",
    ...[...table].map(([key, price]) => `  "${key}": ${JSON.stringify(price)},`),
    "};\n",
  ].join("\n"),
};
