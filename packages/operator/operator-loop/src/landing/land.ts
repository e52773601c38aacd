import { nameList } from "@pithead/agent-kit";
import { PitheadError } from "@pithead/workspace-fs";
import { isMerged } from "../git/merged.js";
import { branchCommit, checkRepository, repositoryOf, requireTrunk } from "../git/repository.js";
import { createWallet } from "../money/wallet.js";
import { requireSandboxForImport } from "../run/admission.js";
import { withTicket } from "../run/run.js";
import type { Runner } from "../run/runner.js";
import { record, tell, type Work } from "../run/work.js";
import { loadState } from "../store/event-log.js";
import type { TicketRef } from "../store/paths.js";
import { summarizeTicket } from "../views/ticket.js";
import { cleanCheckoutOf, moveBranch } from "./branches.js";
import { bringOntoTrunk } from "./combine.js";
import { type LandingCheck, proveAgain } from "./prove-again.js";
import { reopenOnTrunk } from "./reopen.js";
import { ticketHead } from "./standing.js";

const MAX_TRIES = 3;

export type Landing = { ticket: string; trunk: string } & (
  | { outcome: "landed"; commit: string; checks: LandingCheck[] }
  | { outcome: "already-merged" }
  | { outcome: "conflict"; files: string[] }
  | { outcome: "failed"; checks: LandingCheck[] }
);

function describeFailure({ check, summary, tests }: LandingCheck): string {
  const name = check === "ab" ? "A/B proof" : check;
  return `the ${name} says "${summary}"${tests.length > 0 ? ` (${nameList(tests)})` : ""}`;
}

/** `undefined` when trunk moved while the checks ran, which makes them stale. */
async function tryLanding(work: Work): Promise<Landing | undefined> {
  const { project, ticket, env, runner } = work;
  const repository = repositoryOf(project, env, runner.signal);
  const state = loadState(ticket);
  const summary = summarizeTicket(ticket, state);
  if (state.stage !== "ready") {
    const cause = state.stage === "closed" ? "is closed" : "is not ready";
    throw new PitheadError(
      "NOT_READY",
      `${ticket.id} ${cause}, so it cannot land. See: operator status -t ${ticket.id}`,
    );
  }
  const head = await ticketHead(repository, summary);
  if (!head || !summary.base) {
    const message = `${ticket.id} made no commit, so there is nothing to land. To finish it, run: operator ticket close ${ticket.id}`;
    throw new PitheadError("NOTHING_TO_LAND", message);
  }
  const about = { ticket: ticket.id, trunk: project.settings.trunk };
  const trunk = await requireTrunk(repository, about.trunk, "operator project set trunk BRANCH");
  const sides = { base: summary.base, head, trunk };
  if (await isMerged(repository, trunk, sides.base, head)) {
    record(work, { type: "closed" });
    return { ...about, outcome: "already-merged" };
  }
  await cleanCheckoutOf(repository, about.trunk);
  tell(work, { kind: "note", text: `Bringing it onto ${about.trunk}, at ${trunk.slice(0, 10)}` });
  const combined = await bringOntoTrunk(repository, ticket, sides);
  if (combined.conflicts) {
    await reopenOnTrunk(repository, ticket, sides);
    return { ...about, outcome: "conflict", files: combined.conflicts };
  }
  const { commit } = combined;
  const checks = await proveAgain(work, state, repository, { commit, trunk });
  const stale = (await branchCommit(repository, about.trunk)) !== trunk || loadState(ticket).stage !== "ready";
  if (stale) return undefined;
  const failure = checks.find(({ ok }) => !ok);
  if (failure) {
    await reopenOnTrunk(repository, ticket, sides, { cause: describeFailure(failure) });
    return { ...about, outcome: "failed", checks };
  }
  // An interruption must not come between the checkout's files and its branch.
  await moveBranch({ ...repository, signal: undefined }, about.trunk, trunk, commit);
  record(work, { type: "closed" });
  return { ...about, outcome: "landed", commit, checks };
}

/**
 * Brings a ready ticket onto trunk, proves it again there, and only then moves trunk and closes the ticket. A conflict
 * or a failure reopens the ticket instead. It calls no model, and pushes nothing.
 */
export async function landTicket(ticket: TicketRef, runner: Runner): Promise<Landing> {
  const landing = await withTicket(ticket, runner, createWallet(), async (work) => {
    await checkRepository(work.project, work.env);
    await requireSandboxForImport(work);
    for (let tries = 0; tries < MAX_TRIES; tries++) {
      const result = await tryLanding(work);
      if (result) return result;
    }
    const message = `${work.project.settings.trunk} moved each time while the checks ran. When it is quiet, run: operator ticket land ${ticket.id}`;
    throw new PitheadError("TRUNK_MOVED", message, { exitCode: 1 });
  });
  if (landing) return landing;
  throw new PitheadError("TICKET_BUSY", `${ticket.id} is being worked on. See: operator status -t ${ticket.id}`);
}
