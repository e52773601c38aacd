import type { Review, ReviewFinding } from "@pithead/operator-loop";
import type { VNode } from "preact";
import { Badge, type Tone } from "../parts/basics.js";
import { Line, Prose } from "../parts/prose.js";

const STATES: Record<NonNullable<ReviewFinding["state"]> | "minor", [label: string, tone: Tone]> = {
  minor: ["Minor", "plain"],
  open: ["Serious, open", "bad"],
  answered: ["Serious, answered", "wait"],
  reworked: ["Serious, reworked", "plain"],
};

function Finding({ finding: { state, claim, file, line, answer } }: { finding: ReviewFinding }): VNode {
  const [label, tone] = STATES[state ?? "minor"];
  return (
    <li>
      <Badge tone={tone}>{label}</Badge> <Line text={claim} /> <code>{`${file}:${line}`}</code>
      {answer && <p class="muted">The judge answered: {answer}</p>}
    </li>
  );
}

/** The independent reviews of a ticket, newest first. */
export function Reviews({ reviews }: { reviews: readonly Review[] }): VNode | null {
  if (reviews.length === 0) return null;
  return (
    <section class="card note" aria-label="Reviews">
      {reviews.toReversed().map(({ at, unit, agent, summary, findings, unavailable }) => (
        <div key={at}>
          <h2>
            Review after unit {unit} <span class="muted">by {agent}</span>
          </h2>
          <Prose text={unavailable === undefined ? (summary ?? "") : `No review could be had: ${unavailable}`} />
          <div class="prose">
            {unavailable === undefined && findings.length === 0 && <p class="muted">No findings.</p>}
            {findings.length > 0 && (
              <ol>
                {findings.map((finding, index) => (
                  <Finding key={index} finding={finding} />
                ))}
              </ol>
            )}
          </div>
        </div>
      ))}
    </section>
  );
}
