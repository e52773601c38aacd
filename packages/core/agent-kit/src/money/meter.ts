import { addUsage, usageBeyond } from "../call/usage.js";
import type { AgentCall, AgentResult, TokenUsage } from "../contract.js";
import { costOf, DEAREST_PRICE, type Price, priceOf } from "./prices.js";

export interface Cost {
  /** This call alone. */
  costUsd: number;
  /** Worked out from tokens, since the host gave no figure. */
  estimated: boolean;
}

export interface MeterOptions extends Pick<AgentCall, "model" | "cacheLifetime"> {
  /** By model, before the list prices. */
  prices?: Readonly<Record<string, Price>>;
}

/** Prices one call as its tokens are reported. */
export interface Meter {
  /** Returns what these tokens cost. */
  add(usage: TokenUsage, model?: string): number;
  spentUsd(): number;
  usage(): TokenUsage | undefined;
  /** The call's cost, given the total that its session had reported before it. */
  settle(result: Pick<AgentResult, "sessionCostUsd" | "usage" | "model">, earlierTotal?: number): Cost;
}

/** An unknown cost is never $0. */
const SMALLEST_GUESS_USD = 0.01;

const rounded = (usd: number): number => Number(usd.toFixed(8));

export function createMeter({ model: asked, cacheLifetime, prices }: MeterOptions = {}): Meter {
  let total: TokenUsage | undefined;
  let spent = 0;
  let contextTokens = 0;

  function price(usage: TokenUsage, model: string | undefined, context: number): number {
    const rates = priceOf(model ?? asked, prices, context) ?? DEAREST_PRICE;
    return costOf(usage, cacheLifetime === "1h" ? { ...rates, cacheWrite: rates.input * 2 } : rates);
  }

  return {
    add(usage, model): number {
      // A response's output can be reported after its input.
      contextTokens = usage.input + usage.cacheRead + usage.cacheWrite || contextTokens;
      total = addUsage(total, usage);
      const usd = price(usage, model, contextTokens);
      spent += usd;
      return rounded(usd);
    },
    spentUsd: () => spent,
    usage: () => total,
    settle({ sessionCostUsd, usage, model }, earlierTotal = 0): Cost {
      if (sessionCostUsd !== undefined) {
        // A total below the last one means that the host started counting again.
        const costUsd = sessionCostUsd >= earlierTotal ? sessionCostUsd - earlierTotal : sessionCostUsd;
        return { costUsd: rounded(costUsd), estimated: false };
      }
      const rest = usageBeyond(usage, total);
      return { costUsd: rounded(spent + price(rest, model, 0)) || SMALLEST_GUESS_USD, estimated: true };
    },
  };
}
