import { currentUnit, type TicketState } from "./state.js";

/** The one thing that the program does next for a ticket, or why it does nothing. */
export type Action = "plan" | "execute" | "survey" | "measure" | "review" | "judge" | "close" | "release" | Rest;
export type Rest = "ready" | "closed" | "halted" | "leased";

export function isRest(action: string): action is Rest {
  return action === "ready" || action === "closed" || action === "halted" || action === "leased";
}

export function nextAction(state: TicketState, now: number): Action {
  if (state.stage !== "open") return state.stage;
  if (state.halt) return "halted";
  if (state.finishing) return "release";
  if (state.openCall?.role === "review") return "review";
  if (state.closing) return "close";
  const unit = currentUnit(state);
  if (!unit) return "plan";
  if (unit.phase === "reported") return "measure";
  if (unit.phase === "measured") return "judge";
  if (unit.lease) return unit.lease.expiresAt > now ? "leased" : "survey";
  return unit.interrupted ? "survey" : "execute";
}
