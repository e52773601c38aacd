export interface Reply {
  /** Done before the rest: in a quick lane, the test and the gate that opens the source. */
  first?: Pick<Reply, "writes" | "runs">;
  /** Text by path from the workspace, written first. */
  writes?: Record<string, string>;
  /** Shell commands, run next. */
  runs?: string[];
  /** Questions for sub-agents, by their names. Only the real CLI has any. */
  asks?: Record<string, string>;
  answer: Record<string, unknown>;
}

export type Story = Record<string, Reply>;

/** What a session's first prompt asks for. */
export interface Cue {
  /** Such as `JUDGE 2`. */
  key: string;
  ticket?: string;
  prompt: string;
}

export interface StoryUnit extends Omit<Reply, "answer"> {
  kind: string;
  step: string;
  /** Each is laid over an answer in which all went well. */
  spec?: Record<string, unknown>;
  report?: Record<string, unknown>;
  verdict?: Record<string, unknown>;
}

/** What a review says unless the story has its own. */
export const CLEAN_REVIEW: Reply = { answer: { summary: "The change does what the ticket asks.", findings: [] } };

export function cueOf(prompt: string): Cue | undefined {
  if (prompt.startsWith("ATLAS")) return { key: "ATLAS", prompt };
  const [, verb, unit, ticket] = /^([A-Z]+) unit (\d+) of ticket (\S+)[.:]\s/.exec(prompt) ?? [];
  return verb ? { key: `${verb} ${unit}`, ticket, prompt } : undefined;
}

export function replyTo(story: Story, { key, ticket, prompt }: Cue): Reply {
  const pattern = Object.keys(story).find((name) => name.startsWith("^") && new RegExp(name, "s").test(prompt));
  const reply =
    story[`${ticket} ${key}`] ?? story[key] ?? story[pattern ?? key] ?? (key.startsWith("REVIEW") && CLEAN_REVIEW);
  if (!reply) throw new Error(`The story has no reply to ${key}.`);
  return reply;
}

function specOf({ kind, step, writes = {}, spec }: StoryUnit): Record<string, unknown> {
  const written = Object.keys(writes);
  return {
    kind,
    step,
    title: `The ${step} step`,
    prompt: `Do the ${step} step for this ticket.`,
    criteria: [`The ${step} step is complete.`],
    scope: "The whole repository.",
    targetFiles: written.length > 0 ? written : ["src"],
    ...spec,
  };
}

function reportOf({ step, writes = {}, report }: StoryUnit): Record<string, unknown> {
  return {
    status: "done",
    summary: `The ${step} step is done.`,
    findings: [{ claim: "This is the project's manifest.", file: "package.json", line: 1, confidence: "high" }],
    changed: Object.keys(writes).map((path) => `Wrote ${path}.`),
    ...report,
  };
}

function verdictOf({ step, verdict = {} }: StoryUnit, next: StoryUnit | undefined): Record<string, unknown> {
  const { decision = next ? "continue" : "ready", unitDone = true } = verdict;
  return {
    decision,
    unitDone,
    reason: "The facts agree with the report.",
    criteria: [{ number: 1, state: unitDone ? "met" : "open" }],
    plan: next ? `Next is the ${next.step} step.` : "Nothing is left.",
    handover: `The last unit was the ${step} step.`,
    ...((decision === "ready" || decision === "commit") && { commitMessage: "Do what the ticket asks" }),
    ...(next && decision !== "ready" && decision !== "halt" && { next: specOf(next) }),
    ...verdict,
  };
}

/** Each verdict plans the next unit, and the last one says ready. A survey finds that the unit's work was done. */
export function storyOf(units: readonly StoryUnit[]): Story {
  const replies = units.flatMap((unit, index): [string, Reply][] => {
    const { first, writes, runs, asks } = unit;
    return [
      [`PLAN ${index + 1}`, { answer: { decision: "unit", unit: specOf(unit) } }],
      [`EXECUTE ${index + 1}`, { first, writes, runs, asks, answer: reportOf(unit) }],
      [`SURVEY ${index + 1}`, { answer: reportOf(unit) }],
      [`JUDGE ${index + 1}`, { answer: verdictOf(unit, units[index + 1]) }],
    ];
  });
  return Object.fromEntries(replies);
}

/** As `storyOf`, by step instead of by number: a unit that was cut short is planned again, however often that happens. */
export function persistentStoryOf(units: readonly [StoryUnit, ...StoryUnit[]]): Story {
  const replies = units.flatMap((unit, index): [string, Reply][] => {
    const judged = `^JUDGE.*# The unit: \\w+ ${unit.step}\\n`;
    return [
      [
        `^EXECUTE[^\\n]* ${unit.step}\\.\\n`,
        { first: unit.first, writes: unit.writes, runs: unit.runs, answer: reportOf(unit) },
      ],
      [`${judged}.*was cut short`, { answer: verdictOf({ ...unit, verdict: { unitDone: false } }, unit) }],
      [judged, { answer: verdictOf(unit, units[index + 1]) }],
    ];
  });
  return {
    "^PLAN": { answer: { decision: "unit", unit: specOf(units[0]) } },
    "^SURVEY": { answer: { status: "partial", summary: "It is not clear that the unit was finished." } },
    ...Object.fromEntries(replies),
  };
}

/** A quick lane that, once cut short, goes on at the latest step of its full chain that the judge is offered. */
export function persistentLaneOf(lane: StoryUnit, full: readonly [StoryUnit, ...StoryUnit[]]): Story {
  const cutShort = `^JUDGE.*# The unit: \\w+ ${lane.step}\\n.*was cut short.*\\nIf it is not done: `;
  const handovers = full
    .toReversed()
    .map((next) => [
      `${cutShort}[^\\n]*\\b${next.step}\\b`,
      { answer: verdictOf({ ...lane, verdict: { unitDone: false } }, next) },
    ]);
  return { ...Object.fromEntries(handovers), ...persistentStoryOf(full), ...persistentStoryOf([lane]) };
}
