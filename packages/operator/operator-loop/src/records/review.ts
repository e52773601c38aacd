import * as z from "zod";

const SEVERITIES = ["serious", "minor"] as const;
const text = (max: number): z.ZodString => z.string().trim().min(1).max(max);

/** As an event holds it. Masking can lengthen a text, so there is no limit here. */
export const findingSchema = z.lazy(() =>
  z.object({ severity: z.enum(SEVERITIES), claim: z.string(), file: z.string(), line: z.int().min(1) }),
);

export const reviewAnswerSchema = z.lazy(() =>
  z.object({
    summary: text(1000).describe("What you checked, and what you conclude. No code."),
    findings: z
      .array(
        z.object({
          severity: z.enum(SEVERITIES),
          claim: text(600).describe("What goes wrong, and for which input. No code."),
          file: text(500).describe("From the root of the repository."),
          line: z.int().min(1),
        }),
      )
      .max(20)
      .default([]),
  }),
);
export type ReviewAnswer = z.infer<typeof reviewAnswerSchema>;

export type ReviewFinding = ReviewAnswer["findings"][number] & {
  /**
   * For a serious one. `answered`: the judge said why the commit may be made as it is. `reworked`: the code changed,
   * and a later review was given the finding to check.
   */
  state?: "open" | "answered" | "reworked";
  answer?: string;
};

export interface Review {
  /** The unit after which it was made. */
  unit: number;
  chain: number;
  tree: string;
  at: number;
  /** The id of the agent that was asked. */
  agent: string;
  summary?: string;
  findings: ReviewFinding[];
  /** Why no review could be had. */
  unavailable?: string;
}

interface Reviewed {
  reviews: readonly Review[];
  chains: readonly unknown[];
}

/**
 * The open or last chain's latest review, or the record that none could be had, if it is of exactly this tree. An
 * earlier one does not count, or going back to a rejected tree would escape its findings.
 */
export function reviewOfTree(state: Reviewed, tree: string | undefined): Review | undefined {
  const review = state.reviews.at(-1);
  return review?.chain === state.chains.length && review.tree === tree ? review : undefined;
}

export function wasReviewed(state: Reviewed, tree: string | undefined): boolean {
  const review = reviewOfTree(state, tree);
  return review !== undefined && review.unavailable === undefined;
}

/** The last review that the chain really had. Its findings stand until another is made. */
export function standingReview({ reviews }: Reviewed, chain: number | undefined): Review | undefined {
  return reviews.findLast((review) => review.chain === chain && review.unavailable === undefined);
}

/** The numbers of the findings that stand in a commit's way. */
export function openFindings(review: Review | undefined): number[] {
  return review?.findings.flatMap(({ state }, index) => (state === "open" ? [index + 1] : [])) ?? [];
}
