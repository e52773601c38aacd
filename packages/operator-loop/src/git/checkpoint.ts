import { type Checkout, git } from "@pithead/operator-lab/git";
import type { TicketRef } from "../store/paths.js";
import { askGit } from "./repository.js";

const IDENTITY = {
  GIT_AUTHOR_NAME: "operator",
  GIT_AUTHOR_EMAIL: "operator@localhost",
  GIT_COMMITTER_NAME: "operator",
  GIT_COMMITTER_EMAIL: "operator@localhost",
};

/** Outside refs/heads, so that it is neither listed as a branch nor pushed. */
export function checkpointRef({ project, id }: TicketRef): string {
  return `refs/pithead/operator/${project}/${id}`;
}

/** Keeps `tree` from git's garbage collector. Each checkpoint has the last as a parent, so none is ever lost. */
export async function checkpoint(checkout: Checkout, ticket: TicketRef, tree: string, label: string): Promise<void> {
  const ref = checkpointRef(ticket);
  const [last, lastTree] = (await askGit(checkout, "rev-parse", ref, `${ref}^{tree}`, "--"))?.split("\n") ?? [];
  if (lastTree === tree) return;
  const parents = [...(last ? ["-p", last] : []), "-p", "HEAD"];
  const args = ["commit-tree", "--no-gpg-sign", ...parents, "-m", `${ticket.id}: ${label}`, tree];
  await git(checkout, ["update-ref", ref, await git(checkout, args, { env: IDENTITY })]);
}
