/** Less than this buys no response. */
export const SMALLEST_CALL_USD = 0.001;

/** What one invocation may spend. Calls in flight hold their share, so that tickets side by side cannot each spend it all. */
export interface Wallet {
  /** What `--max-cost` still allows. */
  left(): number;
  /** The part of that which no call in flight holds. */
  free(): number;
  /** Sets aside one lane's share of `available`, at most `cap`. */
  hold(available: number, cap: number): { amount: number; settle(costUsd: number): void };
}

export function createWallet(maxCostUsd: number = Infinity, lanes: () => number = () => 1): Wallet {
  let spent = 0;
  let held = 0;
  let inFlight = 0;
  return {
    left: () => maxCostUsd - spent,
    free: () => maxCostUsd - spent - (inFlight > 0 ? held : 0),
    hold(available, cap): ReturnType<Wallet["hold"]> {
      const share = available / Math.max(1, lanes() - inFlight);
      const amount = Math.max(Math.min(cap, share), SMALLEST_CALL_USD);
      held += amount;
      inFlight++;
      return {
        amount,
        settle(costUsd): void {
          held -= amount;
          inFlight--;
          spent += costUsd;
        },
      };
    },
  };
}
