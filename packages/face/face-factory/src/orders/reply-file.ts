/** Where a host's hook leaves a worker's reply for the next command to check. */
export function replyFileOf(promptFile: string): string {
  return promptFile.replace(/\.md$/, ".reply");
}
