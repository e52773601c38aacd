import subagentAdvice from "../prompts/subagents.md";
import { layOut, type Section } from "./layout.js";

/** Hosts cut what is longer: Codex from about 8 KB. */
export const BLOCK_BYTES = 7500;

export interface Frame {
  template: string;
  /** The session that the text is about. */
  key: string;
  sections: readonly Section[];
  values?: Readonly<Record<string, string>>;
  hasSubagents?: boolean;
  budget: number;
}

/** Fills a prompt file's `{names}` in one pass, so a value is never read as a template. Empty paragraphs go. */
function fill(template: string, values: Readonly<Record<string, string>>): string {
  const parts = template.trim().split("\n");
  const filled = parts.map((part) => part.replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? "").trim());
  return filled
    .filter((part, index) => part !== "" || parts[index] === "")
    .join("\n")
    .trim();
}

/** Our own words around the journal's, within the budget. */
export function renderFrame({ template, key, sections, values, hasSubagents, budget }: Frame): string {
  const rest = `Not everything fits here. For all of it, run: coalhearth show ${key} --full`;
  const ours = { ...values, subagents: hasSubagents ? subagentAdvice : "", rest };
  const { fenced, isWhole } = layOut(sections, budget - Buffer.byteLength(fill(template, ours)) - 1);
  const journal = sections.some(({ items }) => items.length > 0) ? fenced : "";
  return fill(template, { ...ours, journal, rest: isWhole ? "" : rest });
}
