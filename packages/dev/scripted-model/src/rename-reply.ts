import { readOrderPrompt, searchBlock } from "./order-prompt.js";

/** What a careful worker would answer to a CoalFace order for a rename, from the order's prompt alone. */
export function renameReplyTo(prompt: string, from: string, to: string): string {
  return readOrderPrompt(prompt)
    .flatMap(({ spots }) => spots)
    .map(({ id, text = "" }) => `spot ${id}\n${searchBlock(text, text.replaceAll(from, to))}`)
    .join("\n");
}
