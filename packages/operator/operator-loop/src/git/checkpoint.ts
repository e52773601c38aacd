import { type Checkout, commitTree, git } from "@pithead/worktrees";
import type { TicketRef } from "../store/paths.js";
import { askGit } from "./repository.js";

/** Outside refs/heads, so that it is neither listed as a branch nor pushed. */
export function checkpointRef({ project, id }: TicketRef): string {
  return `refs/pithead/operator/${project}/${id}`;
}

/** Keeps `tree` from git's garbage collector. Each checkpoint has the last as a parent, so none is ever lost. */
export async function checkpoint(checkout: Checkout, ticket: TicketRef, tree: string, label: string): Promise<void> {
  const ref = checkpointRef(ticket);
  const [last, lastTree] = (await askGit(checkout, "rev-parse", ref, `${ref}^{tree}`, "--"))?.split("\n") ?? [];
  if (lastTree === tree) return;
  const commit = await commitTree(checkout, tree, last ? [last, "HEAD"] : ["HEAD"], `${ticket.id}: ${label}`);
  await git(checkout, ["update-ref", ref, commit]);
}
