import { CHAINS, type Kind, type Rights } from "../chains.js";

const RIGHTS: Record<Rights, string | undefined> = {
  none: "read-only",
  source: "may not touch test files",
  "source-and-targets": "test files only if targetFiles names them",
  "tests-first": "a failing test first, then the source",
  all: undefined,
};

const NEEDS: Record<(typeof CHAINS)[Kind]["needs"], string> = {
  "gate-and-ab": "Gate green, A/B says GUARDS",
  gate: "Gate green",
  "gate-if-any": "Gate green, if there is one",
  findings: "Findings. There is no commit",
};

function row(kind: Kind): string {
  const { purpose, steps, needs, full } = CHAINS[kind];
  const inOrder = steps.map(({ step, writes, note }) => {
    const notes = [RIGHTS[writes], note].filter(Boolean).join(", ");
    return notes ? `${step} (${notes})` : step;
  });
  return `| ${kind} | ${purpose} | ${inOrder.join(", ")}${full ? `. Goes on as ${full}` : ""} | ${NEEDS[needs]} |`;
}

/** The rows of the table in the operator's prompt. */
export function chainRows(kinds: readonly Kind[]): string {
  return kinds.map(row).join("\n");
}
