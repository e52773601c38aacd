import { setTimeout as sleep } from "node:timers/promises";
import { errorMessage } from "@pithead/workspace-fs";
import { dateTime } from "@pithead/workspace-fs/internal/format";
import { tryLock } from "@pithead/workspace-fs/internal/lock";
import { RUN_VARIABLE, recover } from "../execution/recover.js";
import { withoutForgeTokens } from "../forge-tokens.js";
import { checkRepository } from "../git/repository.js";
import { createWallet, type Wallet } from "../money/wallet.js";
import { type Action, isRest, nextAction, type Rest } from "../records/next-action.js";
import type { TicketState } from "../records/state.js";
import { loadState } from "../store/event-log.js";
import { type TicketRef, ticketPath } from "../store/paths.js";
import { clearPause, savePause } from "../store/pause.js";
import { openProject } from "../store/projects.js";
import { summarizeTicket, type TicketSummary } from "../views/ticket.js";
import { requireClaim, requireSandboxForImport } from "./admission.js";
import { stayAwake } from "./awake.js";
import { notify } from "./notify.js";
import type { Pause, Runner } from "./runner.js";
import { takeStep } from "./step.js";
import { watchForStop } from "./stop-request.js";
import { now, refuseNestedRun, tell, type Work } from "./work.js";

const RATE_LIMIT_WAITS_MS = [15_000, 60_000, 180_000];
/** A timer stands still while the machine sleeps, so a long wait looks at the clock again and again. */
const LONGEST_SLEEP_MS = 60_000;

export interface RunOptions {
  /** How many units to judge; 0 for as many as it takes. Default 1. */
  units?: number;
  maxCostUsd?: number;
  /** Sleep through a usage limit instead of returning. */
  wait?: boolean;
}

export interface Ending extends Omit<Pause, "reason"> {
  reason: Pause["reason"] | Rest | "busy";
}

export interface RunResult extends Ending {
  ticket: TicketSummary;
}

/** Runs `use` with the ticket locked and cleaned up after any dead run. `undefined` when another run has it. */
export async function withTicket<Value>(
  ticket: TicketRef,
  runner: Runner,
  wallet: Wallet,
  use: (work: Work) => Promise<Value>,
): Promise<Value | undefined> {
  const env = runner.env ?? process.env;
  refuseNestedRun(env);
  const project = openProject(ticket);
  loadState(ticket);
  const lock = tryLock(ticketPath(ticket, "lock"));
  if (!lock) return undefined;
  const stop = watchForStop(ticket, lock.tag);
  const signal = runner.signal ? AbortSignal.any([runner.signal, stop.signal]) : stop.signal;
  try {
    await recover(ticket, lock, now(runner));
    return await use({
      project,
      ticket,
      runner: { ...runner, signal },
      wallet,
      env: { ...withoutForgeTokens(env), [RUN_VARIABLE]: lock.tag },
    });
  } finally {
    stop.end();
    lock.release();
  }
}

async function sleepUntil({ runner }: Work, until: number): Promise<void> {
  const nap = runner.clock?.sleep ?? ((ms: number, signal?: AbortSignal) => sleep(ms, undefined, { signal }));
  while (now(runner) < until && !runner.signal?.aborted) {
    await nap(Math.min(until - now(runner), LONGEST_SLEEP_MS), runner.signal).catch(() => undefined);
  }
}

type IsEnough = (state: TicketState, action: Action) => boolean;

/** The log is read afresh for each step, since the user writes to it too. */
async function takeSteps(work: Work, isEnough: IsEnough, wait: boolean): Promise<Ending> {
  const { ticket, runner } = work;
  let release: (() => void) | undefined;
  try {
    for (let rateLimits = 0; ; ) {
      const state = loadState(ticket);
      const action = nextAction(state, now(runner));
      if (state.owesNotice) await notify(work, state);
      if (isRest(action)) return { reason: action };
      if (runner.signal?.aborted) return { reason: "interrupted" };
      if (isEnough(state, action)) return { reason: "units" };
      if (!release) {
        await checkRepository(work.project, work.env);
        requireClaim(work);
        await requireSandboxForImport(work);
      }
      release ??= stayAwake(work.env);
      const pause = await takeStep(work, state, action);
      rateLimits = pause?.reason === "rate-limited" ? rateLimits + 1 : 0;
      if (!pause) continue;
      const retryIn = RATE_LIMIT_WAITS_MS[rateLimits - 1];
      const until = retryIn ? now(runner) + retryIn : wait && pause.reason === "usage-limit" && pause.until;
      if (!until) return pause;
      tell(work, {
        kind: "note",
        text: `${retryIn ? "The model is busy" : "Usage limit"}: waiting until ${dateTime(until)}`,
      });
      savePause(ticket, { ...pause, at: now(runner), until, sleeping: true });
      await sleepUntil(work, until);
      savePause(ticket, { reason: "killed", at: now(runner) });
    }
  } finally {
    release?.();
  }
}

/** Takes steps until the ticket rests, something pauses it, or `isEnough`. The cause of a pause stays with the ticket. */
export async function advance(work: Work, isEnough: IsEnough, wait: boolean = false): Promise<Ending> {
  const { ticket, runner } = work;
  if (!isRest(nextAction(loadState(ticket), now(runner)))) savePause(ticket, { reason: "killed", at: now(runner) });
  try {
    const ending = await takeSteps(work, isEnough, wait);
    const { reason } = ending;
    const handedOver = reason === "units" && work.leasing;
    if (reason === "busy" || isRest(reason) || handedOver) clearPause(ticket);
    else savePause(ticket, { ...ending, reason, at: now(runner) });
    return ending;
  } catch (error) {
    savePause(ticket, { reason: "failed", detail: errorMessage(error), at: now(runner) });
    throw error;
  }
}

export async function runWithWallet(
  ticket: TicketRef,
  runner: Runner,
  { units = 1, wait }: RunOptions,
  wallet: Wallet,
): Promise<RunResult> {
  const judged = (state: TicketState): number => state.units.filter(({ phase }) => phase === "judged").length;
  const ending = await withTicket(ticket, runner, wallet, (work) => {
    const goal = units > 0 ? judged(loadState(ticket)) + units : Infinity;
    return advance(work, (state, action) => judged(state) >= goal && (action === "plan" || action === "execute"), wait);
  });
  return { ...(ending ?? { reason: "busy" }), ticket: summarizeTicket(ticket) };
}

/** Works on one ticket. On one that is busy, leased, halted or finished it makes no call. */
export function runTicket(ticket: TicketRef, runner: Runner, options: RunOptions = {}): Promise<RunResult> {
  return runWithWallet(ticket, runner, options, createWallet(options.maxCostUsd));
}
