import { costOf, countTokens, type Price } from "@pithead/agent-kit";
import type { Spend } from "../ledger/records.js";
import type { WorkerResult } from "./worker.js";

/** JSON has no NaN, so one in a worker's figures would leave a log that cannot be read back. */
function amount(figure: number | undefined): number | undefined {
  return figure !== undefined && Number.isFinite(figure) && figure >= 0 ? figure : undefined;
}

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
    usd: costUsd ?? (price && costOf(tokens, price)),
    usdReported: costUsd !== undefined,
  };
}
