import { sep } from "node:path";
import { forgeLinks } from "@pithead/operator-forge/links";
import { openLab } from "@pithead/operator-lab";
import {
  describeEvidence,
  openProject,
  readActivity,
  reviewCommand,
  summarizeTicket,
  type TicketRef,
  type TicketSummary,
  ticketPath,
  viewTicket,
  workPath,
} from "@pithead/operator-loop";
import { loadState, type TicketState, unitFileIfAny } from "@pithead/operator-loop/internal";
import { errorMessage, realPath } from "@pithead/workspace-fs";
import type { ActivityTail, TicketDetail, TicketRow } from "./api.js";

export type LoadState = (ticket: TicketRef) => TicketState;

const ACTIVITY_SHOWN = 300;

/** The unit that a run is working on, or planning. */
export function workingUnit({ current, unitCount }: TicketSummary): number {
  return current?.number ?? unitCount + 1;
}

export function activityTail(ticket: TicketRef, unit: number): ActivityTail {
  const all = readActivity(ticket, unit).filter(({ kind }) => kind !== "usage");
  // Agents name files by their whole path, of which only the end tells anything.
  const worktree = workPath({ ...ticket, home: realPath(ticket.home) }, "worktrees") + sep;
  const entries = all.slice(-ACTIVITY_SHOWN).map((entry) => ({ ...entry, text: entry.text?.replaceAll(worktree, "") }));
  return { entries, earlier: Math.max(0, all.length - ACTIVITY_SHOWN) };
}

function serverAddress(ticket: TicketRef): string | undefined {
  return openLab({ root: ticket.home, config: {}, stateDirectory: ticketPath(ticket, "lab") }).server()?.url;
}

/** Whatever is wrong with one ticket stays that ticket's. */
export function ticketRow(ticket: TicketRef, load: LoadState = loadState): TicketRow {
  try {
    const summary = summarizeTicket(ticket, load(ticket));
    if (summary.status !== "running") return summary;
    const latest = activityTail(ticket, workingUnit(summary)).entries.at(-1);
    return { ...summary, latest, server: serverAddress(ticket) };
  } catch (error) {
    return { project: ticket.project, id: ticket.id, status: "damaged", problem: errorMessage(error) };
  }
}

export function ticketDetail(ticket: TicketRef, state?: TicketState): TicketDetail {
  const view = viewTicket(ticket, state);
  const commits = view.chains.flatMap(({ commit }) => commit ?? []);
  const evidence = Object.fromEntries(
    commits.map((one) => [one.hash, one.evidence ? describeEvidence(one.evidence) : []]),
  );
  const review = view.proof && reviewCommand(openProject(ticket).settings.repo, view);
  return { ...view, evidence, review, links: forgeLinks(ticket) };
}

export function searchableText(ticket: TicketRef, load: LoadState = loadState): string {
  try {
    const { text, findings, units, chains, rulings, revisions, halt, branch, handover } = viewTicket(
      ticket,
      load(ticket),
    );
    const commits = chains.map(({ commit }) => commit && `${commit.subject} ${commit.hash}`);
    const bodies = units.filter(({ decision }) => decision === "commit" || decision === "ready");
    const messages = bodies.map(({ number }) => unitFileIfAny(ticket, number, "verdict")?.commitMessage);
    const steering = [halt?.question, ...rulings.flatMap((ruling) => [ruling.question, ruling.text]), ...revisions];
    const parts = [
      text,
      findings,
      ...commits,
      ...messages,
      ...units.map(({ title }) => title),
      ...steering,
      handover,
      branch,
    ];
    return parts.filter(Boolean).join("\n");
  } catch (error) {
    return errorMessage(error);
  }
}
