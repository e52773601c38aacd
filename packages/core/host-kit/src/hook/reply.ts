/** Claude Code's way of passing text to the model, which several hosts have taken over. */
export function nestedReply({ event }: { event: string }, text: string): string {
  return text && JSON.stringify({ hookSpecificOutput: { hookEventName: event, additionalContext: text } });
}
