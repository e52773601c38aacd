export const KINDS = ["STABILIZATION", "FEATURE", "REFACTOR", "CONFIGURATION", "MIGRATION", "AUDIT"] as const;
export type Kind = (typeof KINDS)[number];

const READ_ONLY_STEPS = ["reproduce", "locate", "census", "survey", "investigate"] as const;
export const STEPS = [
  ...READ_ONLY_STEPS,
  "fix",
  "guard",
  "build",
  "cover",
  "apply",
  "verify",
  "step",
  "cutover",
] as const;
export type Step = (typeof STEPS)[number];

export interface ChainDefinition {
  /** In order. The first is read-only, so no change is planned before an investigation. */
  steps: readonly [Step, ...Step[]];
  /** What the lab must show on the exact tree before the chain may close. */
  needs: "gate-and-ab" | "gate" | "gate-if-any" | "findings";
}

export const CHAINS: Readonly<Record<Kind, ChainDefinition>> = {
  STABILIZATION: { steps: ["reproduce", "fix", "guard"], needs: "gate-and-ab" },
  FEATURE: { steps: ["locate", "build", "cover"], needs: "gate" },
  REFACTOR: { steps: ["census", "apply", "verify"], needs: "gate" },
  CONFIGURATION: { steps: ["locate", "apply"], needs: "gate-if-any" },
  MIGRATION: { steps: ["survey", "step", "cutover"], needs: "gate" },
  AUDIT: { steps: ["investigate"], needs: "findings" },
};

export interface ChainPosition {
  kind: Kind;
  /** The steps that a verdict has called done. */
  done: readonly Step[];
}

export interface Move {
  kind: Kind;
  step: Step;
}

export function isReadOnly(step: Step): boolean {
  return READ_ONLY_STEPS.some((name) => name === step);
}

export function stepsLeft({ kind, done }: ChainPosition): Step[] {
  return CHAINS[kind].steps.filter((step) => !done.includes(step));
}

export function afterStep(chain: ChainPosition, step: Step, done: boolean): ChainPosition {
  return { kind: chain.kind, done: done && !chain.done.includes(step) ? [...chain.done, step] : chain.done };
}

/** A step may be repeated or gone back to, and an investigation fits anywhere, but none is skipped. */
export function legalMoves(chain: ChainPosition | undefined): Move[] {
  if (!chain) return KINDS.flatMap((kind) => legalMoves({ kind, done: [] }));
  const { steps } = CHAINS[chain.kind];
  const [firstOpen] = stepsLeft(chain);
  const reachable = firstOpen ? steps.slice(0, steps.indexOf(firstOpen) + 1) : steps;
  return [...new Set<Step>([...reachable, "investigate"])].map((step) => ({ kind: chain.kind, step }));
}

/** Such as `STABILIZATION: reproduce, fix; AUDIT: investigate`. */
export function describeMoves(moves: readonly Move[]): string {
  const stepsOf = (kind: Kind): Step[] => moves.filter((move) => move.kind === kind).map((move) => move.step);
  return [...new Set(moves.map((move) => move.kind))].map((kind) => `${kind}: ${stepsOf(kind).join(", ")}`).join("; ");
}
