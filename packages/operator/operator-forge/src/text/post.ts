import { withoutClosingWords } from "@pithead/operator-loop/internal";
import { cutText, fenceText, oneLine } from "@pithead/workspace-fs";

const MAX_QUOTE = 6000;
const MAX_TITLE = 200;

/** A string is the program's own words. What a model, a test or an issue wrote goes in a `quote`. */
export type Block = string | { quote: string };

export interface Post {
  /** By which it is known again, so that it is never posted twice. */
  key: string;
  blocks: Block[];
}

export const postMark = (key: string): string => `(operator ${key})`;

/** Only at the very start, so that a reply which quotes a post is not taken for it. */
export function postKeyOf(text: string): string | undefined {
  return /^(?:<!-- )?\(operator ([\da-f]+)\)/.exec(text)?.[1];
}

export function postAsMarkdown({ key, blocks }: Post): string {
  const parts = blocks.map((block) => (typeof block === "string" ? block : fenceText(cutText(block.quote, MAX_QUOTE))));
  return [`<!-- ${postMark(key)} -->`, ...parts].join("\n\n");
}

/** A title cannot be fenced. A zero-width space ends a mention or a tag where it starts. */
export function inertTitle(text: string): string {
  return cutText(withoutClosingWords(oneLine(text)).replace(/[@<](?=\S)/g, "$&\u200b"), MAX_TITLE);
}
