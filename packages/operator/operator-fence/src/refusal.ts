import type { Rule } from "./types.js";

/** Ends a decision from wherever in a command the first fault is found. */
export class Refusal extends Error {
  readonly rule: Rule;

  constructor(rule: Rule, reason: string) {
    super(reason);
    this.rule = rule;
  }
}

/** Stands in a word for text that is known only when the command runs. */
export const UNKNOWN = "\ue000";
/** Stands for the name of some file under the current folder, as `find`, `grep -l` or `git ls-files` print it. */
export const FOUND = "\ue001";

export const isKnown = (word: string): boolean => !word.includes(UNKNOWN) && !word.includes(FOUND);

export function refuse(rule: Rule, reason: string): never {
  throw new Refusal(rule, reason.replaceAll(UNKNOWN, "$…").replaceAll(FOUND, "…"));
}

export const OR_REPORT = "If the unit cannot be done without it, say so in your report.";
