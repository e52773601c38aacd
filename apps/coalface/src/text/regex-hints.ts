import type { Job } from "@pithead/face-factory";

/** Habits from sed and from JavaScript's literals that are valid here too, but mean something else. */
export function regexHints({ find: { regex } = {}, replace = "" }: Job): string[] {
  if (regex === undefined) return [];
  const hints = [
    /^\/.+\/[gimsu]*$/.test(regex) && "The slashes around the regular expression are searched for, like any text.",
    /\\[1-9]/.test(replace) && "In the replacement, \\1 is written as it stands. The first group is $1.",
  ];
  return hints.filter((hint) => hint !== false).map((hint) => `Note: ${hint}`);
}
