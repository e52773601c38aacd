import { describeFinding, describeFlag, type Proof, type TicketRef } from "@pithead/operator-loop";
import { type TicketState, unitFileIfAny } from "@pithead/operator-loop/internal";
import { oneLine, shellQuote } from "@pithead/workspace-fs";
import type { Block } from "./post.js";

/** GitHub takes 65,536 characters. */
const MAX_BODY = 55_000;

type Chain = TicketState["chains"][number];

const listed = (lines: readonly string[]): Block => ({ quote: lines.join("\n") });

function describeReview({ reviews }: TicketState, { number, reviewed }: Chain): Block[] {
  const review = reviews.findLast(({ chain, unavailable }) => chain === number && unavailable === undefined);
  if (!review) return ["**Review:** none was made."];
  const findings = review.findings.map(
    (finding) => describeFinding(finding) + (finding.answer ? `\n  Answered: ${finding.answer}` : ""),
  );
  const lead = reviewed ? "a model that did not write the change read it." : "only an earlier state was read.";
  return [
    `**Review:** ${lead}`,
    listed([review.summary ?? "", ...(findings.length > 0 ? findings : ["No findings."])]),
  ];
}

function repeatCommand(ticket: TicketRef, { units }: TicketState, chain: Chain, test: string): Block[] {
  const last = units.findLast((unit) => unit.chain === chain.number && unit.treeAfter);
  const files = (last && unitFileIfAny(ticket, last.number, "facts")?.testFiles) ?? [];
  const words = ["operator", "lab", "ab", "--base", chain.base.slice(0, 12), "--test", test, ...files];
  const commands = [
    `git switch --detach ${chain.commit?.hash.slice(0, 12)}`,
    words.map((word) => shellQuote(word, "linux")).join(" "),
  ];
  return ["**To repeat the proof:**", listed(commands)];
}

function describeCommit(ticket: TicketRef, state: TicketState, chain: Chain, test: string | undefined): Block[] {
  if (!chain.commit) return [];
  const { hash, subject, proof, evidence } = chain.commit;
  const { guards = [], suite, flags = [] } = evidence ?? {};
  const guardLines = guards.map(({ name, failure }) => `${name}\n  before: ${oneLine(failure ?? "failed")}`);
  return [
    `### ${hash.slice(0, 10)}: ${proof}`,
    { quote: subject },
    ...(guards.length > 0
      ? ["**Guarding tests**, which fail without this commit and pass with it:", listed(guardLines)]
      : ["**Guarding tests:** none is on record."]),
    ...(suite ? ["**Suite:**", { quote: suite.note }] : ["**Suite:** none ran, so other tests may be broken."]),
    ...describeReview(state, chain),
    ...(flags.length > 0
      ? ["**Flags:**", ...flags.map((flag) => ({ quote: describeFlag(flag) }))]
      : ["**Flags:** none."]),
    ...(test ? repeatCommand(ticket, state, chain, test) : []),
  ];
}

interface Context {
  /** The sentence that links the issue. */
  link?: string;
  proof?: Proof;
  test?: string;
  /** The branch ends in a commit that no proof is about. */
  movedOn: boolean;
}

export function pullBlocks(ticket: TicketRef, state: TicketState, { link, proof, test, movedOn }: Context): Block[] {
  const commits = state.chains.map((chain) => describeCommit(ticket, state, chain, test));
  let room = MAX_BODY;
  const shown = commits.toReversed().filter((blocks, index) => {
    room -= JSON.stringify(blocks).length;
    return room >= 0 || index === 0;
  });
  return [
    ...(link ? [link] : []),
    `**Label: ${proof}**, the weakest among its commits. A model wrote this change, and the operator ran the tests.`,
    ...(movedOn ? ["The branch has later commits, which this proof does not cover."] : []),
    ...(shown.length < commits.length ? ["Older commits are left out here. Their messages hold their evidence."] : []),
    ...shown.reverse().flat(),
  ];
}
