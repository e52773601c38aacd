/**
 * What a step may change. `source` is all but tests and their support files, and `source-and-targets` adds the tests
 * that the plan names as targets. `tests-first` is tests alone, and then all, once the lab has seen one of them fail.
 */
export type Rights = "none" | "source" | "source-and-targets" | "tests-first" | "all";

/** Each has its rules in prompts/steps. */
export const STEPS = [
  "reproduce",
  "locate",
  "census",
  "survey",
  "investigate",
  "fix",
  "guard",
  "build",
  "cover",
  "apply",
  "verify",
  "step",
  "cutover",
  "solve",
] as const;
export type Step = (typeof STEPS)[number];

export interface ChainStep {
  step: Step;
  writes: Rights;
  /** What the planner is told of it, beside its rights. */
  note?: string;
}

export interface ChainDefinition<Name extends string = string> {
  /** For the planner, who chooses by it. */
  purpose: string;
  /** In order. The first may not change the source at will, so no change is written on a hypothesis. */
  steps: readonly [ChainStep, ...ChainStep[]];
  /** What the lab must show on the exact tree before the chain may close. With `findings` it makes no commit. */
  needs: "gate-and-ab" | "gate" | "gate-if-any" | "findings";
  /** Makes this a quick lane: it has one unit, and goes on as that chain if the unit does not close it. */
  full?: Name;
}

const TABLE = {
  STABILIZATION: {
    purpose: "A bug",
    steps: [
      { step: "reproduce", writes: "none" },
      { step: "fix", writes: "source" },
      { step: "guard", writes: "all", note: "the test" },
    ],
    needs: "gate-and-ab",
  },
  FEATURE: {
    purpose: "New behaviour",
    steps: [
      { step: "locate", writes: "none" },
      { step: "build", writes: "all" },
      { step: "cover", writes: "all" },
    ],
    needs: "gate",
  },
  REFACTOR: {
    purpose: "Same behaviour, new structure",
    steps: [
      { step: "census", writes: "none" },
      { step: "apply", writes: "source-and-targets" },
      { step: "verify", writes: "source-and-targets" },
    ],
    needs: "gate",
  },
  CONFIGURATION: {
    purpose: "Settings, build files, docs",
    steps: [
      { step: "locate", writes: "none" },
      { step: "apply", writes: "all" },
    ],
    needs: "gate-if-any",
  },
  MIGRATION: {
    purpose: "Moving from one thing to another",
    steps: [
      { step: "survey", writes: "none" },
      { step: "step", writes: "all", note: "repeat as needed" },
      { step: "cutover", writes: "all" },
    ],
    needs: "gate",
  },
  AUDIT: {
    purpose: "A question",
    steps: [{ step: "investigate", writes: "none", note: "repeat as needed" }],
    needs: "findings",
  },
  QUICK_FIX: {
    purpose: "A small bug",
    steps: [{ step: "solve", writes: "tests-first" }],
    needs: "gate-and-ab",
    full: "STABILIZATION",
  },
  QUICK_FEATURE: {
    purpose: "A small feature",
    steps: [{ step: "solve", writes: "tests-first" }],
    needs: "gate",
    full: "FEATURE",
  },
} as const satisfies Record<string, ChainDefinition>;

export type Kind = keyof typeof TABLE;

/** The one source of a step's rights, of how a chain closes, and of the table in the planner's prompt. */
export const CHAINS: Readonly<Record<Kind, ChainDefinition<Kind>>> = TABLE;
