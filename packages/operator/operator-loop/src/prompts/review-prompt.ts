import { bullets, fill, nameList, numbered, paragraphs, quoted, section } from "@pithead/agent-kit";
import type { Language } from "@pithead/config-resolver";
import { languageDirective } from "@pithead/config-resolver";
import { cutText } from "@pithead/workspace-fs";
import type { Facts } from "../records/facts.js";
import { standingReview } from "../records/review.js";
import type { TicketState, UnitState } from "../records/state.js";
import { readNote } from "../store/files.js";
import { type TicketRef, unitPath } from "../store/paths.js";
import { ownersWords } from "./background.js";
import { describeFacts } from "./describe.js";
import { describeFinding } from "./findings.js";
import reviewText from "./review.md";
import reviewerText from "./reviewer.md";

const LAB_OUTPUT_CAP = 8000;
const DIFF_CAP = 200_000;

export function reviewerPrompt(language: Language): string {
  return fill(reviewerText, { language: languageDirective(language) ?? "" });
}

/** Over the cap, the longest files are cut first, so that a lock file cannot crowd the source out. */
function diffSection(patch: string): string {
  const files = patch.split(/^(?=diff --git )/m);
  let left = DIFF_CAP;
  let share = DIFF_CAP;
  for (const [index, { length }] of files.toSorted((a, b) => a.length - b.length).entries()) {
    share = Math.floor(left / (files.length - index));
    if (length > share) break;
    left -= length;
  }
  const shown = files.map((file) => (file.length > share ? `${cutText(file, share)}\n(cut here)\n` : file));
  const cut = "It is too long to show whole. Read the files that end in `(cut here)` yourself.";
  const masked = "The program wrote `[masked]` over what looks like a secret. Open the file to judge such a line.";
  const notes = [patch.length > DIFF_CAP ? cut : undefined, patch.includes("[masked]") ? masked : undefined];
  return section("The diff", paragraphs(...notes, quoted(shown.join(""), Infinity)));
}

function earlierFindings(state: TicketState, unit: UnitState): string {
  const serious = standingReview(state, unit.chain)?.findings.filter(({ severity }) => severity === "serious") ?? [];
  if (serious.length === 0) return "";
  const lead = "The code has changed since. Report again each of these that still holds, and review the rest afresh.";
  return section("What the last review found", paragraphs(lead, numbered(serious.map(describeFinding))));
}

/** It holds nothing that an executor wrote but the change: no report, handover or plan, and no refused command. */
export function reviewPrompt(
  ticket: TicketRef,
  state: TicketState,
  unit: UnitState,
  facts: Facts,
  patch: string,
): string {
  const commits = state.chains.flatMap(({ commit }) => commit?.hash.slice(0, 12) ?? []);
  const labOutput = readNote(unitPath(ticket, unit.number, "lab.log"));
  return fill(reviewText, {
    id: ticket.id,
    number: unit.number,
    ticket: ownersWords(ticket, state),
    facts: bullets([
      ...(commits.length > 0
        ? [`Earlier commits of this ticket, which the diff leaves out: ${nameList(commits)}`]
        : []),
      ...describeFacts({ ...facts, refusals: [], subagents: [], forbidden: facts.restored ? [] : facts.forbidden }),
    ]),
    more: paragraphs(
      section("What the lab printed", labOutput && quoted(labOutput, LAB_OUTPUT_CAP)),
      earlierFindings(state, unit),
      diffSection(patch),
    ),
  });
}
