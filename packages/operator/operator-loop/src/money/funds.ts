import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tryLock } from "@pithead/workspace-fs/internal/lock";
import type { TicketState } from "../records/state.js";
import { tell, type Work } from "../run/work.js";
import { addClaim, claimedUsd } from "../store/claims.js";
import { dayLeft, reasonToWait, ticketLeft } from "./budget.js";
import { SMALLEST_CALL_USD } from "./wallet.js";

const LOCK_POLL_MS = 20;
const FUNDS_POLL_MS = 500;

export interface Funds {
  amount: number;
  /** What the call cost, once it has ended. */
  spent: number;
  /** Hands the rest back. Call it once the cost is in the ledger. */
  settle(): void;
}

/** What is neither spent nor held by a call in flight. Claims are read first, since a cost is booked before its claim goes. */
function freeUsd({ ticket, runner, wallet }: Work): number {
  const claimed = claimedUsd(ticket.home);
  return Math.min(wallet.free(), dayLeft(ticket.home, runner) - claimed);
}

/** Sets money aside for one call. `undefined` when there is none to be had now. */
export async function reserveFunds(work: Work, state: TicketState): Promise<Funds | undefined> {
  const { ticket, runner, wallet } = work;
  while (!runner.signal?.aborted) {
    const lock = tryLock(join(ticket.home, "claims", "lock"));
    if (!lock) {
      await sleep(LOCK_POLL_MS);
      continue;
    }
    try {
      lock.bury();
      const free = freeUsd(work);
      if (free < SMALLEST_CALL_USD) return undefined;
      const held = wallet.hold(free, ticketLeft(state, runner));
      const { executorMinutes, operatorMinutes } = runner.settings.timeouts;
      const giveUp = addClaim(ticket.home, held.amount, Math.max(executorMinutes, operatorMinutes) * 60_000);
      return {
        amount: held.amount,
        spent: 0,
        settle(this: Funds): void {
          held.settle(this.spent);
          giveUp();
        },
      };
    } finally {
      lock.release();
    }
  }
  return undefined;
}

/** Until other calls hand some back, or have spent it all. */
export async function waitForFunds(work: Work): Promise<void> {
  const { ticket, runner, wallet } = work;
  const mustWait = (): boolean =>
    !runner.signal?.aborted && freeUsd(work) < SMALLEST_CALL_USD && !reasonToWait(ticket.home, runner, wallet);
  if (mustWait()) tell(work, { kind: "note", text: "Other calls hold what is left of the budget: waiting for them" });
  while (mustWait()) await sleep(FUNDS_POLL_MS);
}
