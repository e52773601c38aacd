import { costOf, countTokens, DEAREST_PRICE, type Price } from "@pithead/agent-kit";
import type { Spend } from "../ledger/records.js";
import type { WorkerResult } from "./worker.js";

/** JSON has no NaN, so one in a worker's figures would leave a log that cannot be read back. */
function amount(figure: number | undefined): number | undefined {
  return figure !== undefined && Number.isFinite(figure) && figure >= 0 ? figure : undefined;
}

/** A bound must hold whatever the worker is, so under one a missing price is the dearest. */
export function priceUnder(maxCostUsd: number | undefined, price: Price | undefined): Price | undefined {
  return price ?? (maxCostUsd === undefined ? undefined : DEAREST_PRICE);
}

const isGuess = (price: Price | undefined): boolean =>
  !price || (price.input === DEAREST_PRICE.input && price.output === DEAREST_PRICE.output);

/** What one call cost: as reported, else from its tokens, else from the length of its text. */
export function spendOf(prompt: string, result: WorkerResult, price: Price | undefined): Spend {
  const { usage } = result;
  const costUsd = amount(result.costUsd);
  const answer = result.outcome === "done" ? result.text : "";
  const tokens = {
    input: amount(usage?.input) ?? countTokens(prompt),
    output: amount(usage?.output) ?? countTokens(answer),
    cacheRead: amount(usage?.cacheRead) ?? 0,
    cacheWrite: amount(usage?.cacheWrite) ?? 0,
  };
  return {
    input: tokens.input + tokens.cacheRead + tokens.cacheWrite,
    output: tokens.output,
    tokensReported: usage !== undefined,
    usd: costUsd ?? (isGuess(price) ? amount(result.estimatedUsd) : undefined) ?? (price && costOf(tokens, price)),
    usdReported: costUsd !== undefined,
  };
}
