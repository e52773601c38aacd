/** What a careful worker would answer to a CoalFace order for a rename, from the order's prompt alone. */
export function renameReplyTo(prompt: string, from: string, to: string): string {
  return [...prompt.matchAll(/^spot (\d+): .*\n```\n(.*)\n```/gm)]
    .map(([, id, line = ""]) =>
      [`spot ${id}`, "<<<<<<< SEARCH", line, "=======", line.replaceAll(from, to), ">>>>>>> REPLACE"].join("\n"),
    )
    .join("\n");
}
