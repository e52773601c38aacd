import { isMerged } from "../git/merged.js";
import { repositoryOf } from "../git/repository.js";
import { taggedBranches, untagBranches } from "../store/knowledge.js";
import { listTickets } from "../views/ticket.js";
import type { Work } from "./work.js";

/** What was learned on a branch becomes true for everyone once that branch is on trunk. */
export async function untagMergedKnowledge({ project, env }: Work): Promise<void> {
  const tagged = taggedBranches(project);
  if (tagged.length === 0) return;
  const trunk = `refs/heads/${project.settings.trunk}`;
  const merged: string[] = [];
  for (const ticket of listTickets(project)) {
    if ((ticket.status !== "ready" && ticket.status !== "closed") || !ticket.base || !ticket.branch) continue;
    if (!tagged.includes(ticket.branch)) continue;
    const head = ticket.chains.findLast(({ commit }) => commit)?.commit?.hash;
    const changedNothing = !head && ticket.chains.at(-1)?.outcome === "findings";
    // Commits that git has since collected were never merged.
    const onTrunk = head && (await isMerged(repositoryOf(project, env), trunk, ticket.base, head).catch(() => false));
    if (changedNothing || onTrunk) merged.push(ticket.branch);
  }
  untagBranches(project, merged);
}
