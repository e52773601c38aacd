import { numbered, paragraphs, quoted, section } from "@pithead/agent-kit";
import { type ReviewFinding, reviewOfTree, standingReview } from "../records/review.js";
import { openChain, type TicketState } from "../records/state.js";

const REVIEW_CAP = 20_000;

export function describeFinding({ severity, claim, file, line }: ReviewFinding): string {
  return `${severity}, ${file}:${line}: ${claim}`;
}

/** For the planner and the executor, who would otherwise know of them only what the judge passed on. */
export function openFindingsSection(state: TicketState): string {
  const open = standingReview(state, openChain(state)?.number)?.findings.filter((one) => one.state === "open") ?? [];
  const lead =
    "An independent reviewer read this chain's diff. These stand in the way of its commit, and any step that may change the source may mend them.";
  const body = paragraphs(lead, quoted(numbered(open.map(describeFinding)), REVIEW_CAP));
  return open.length > 0 ? section("Open findings of the review", body) : "";
}

function origin(state: TicketState, tree: string): string | undefined {
  const review = reviewOfTree(state, tree);
  if (review?.unavailable !== undefined) return "No review could be had of these files. A commit is labelled so.";
  return review && "A reviewer read the diff of these very files, and was told nothing of the report.";
}

/** For the judge: the review of the files as they are, or else the last that the chain had. */
export function reviewSection(state: TicketState, tree: string): string {
  const review = standingReview(state, openChain(state)?.number);
  if (!review) return section("The review", origin(state, tree));
  const findings = review.findings.map(
    (one) => describeFinding(one) + (one.answer ? " (You have answered this.)" : ""),
  );
  return section(
    "The review",
    paragraphs(
      origin(state, tree),
      review.tree === tree ? undefined : "This one is of the files as they were before, and stands until the next.",
      quoted(paragraphs(review.summary, numbered(findings) || "No findings."), REVIEW_CAP),
    ),
  );
}
