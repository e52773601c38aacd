/** Claude Code's way of passing text to the model, which several hosts have taken over. */
export function nestedReply({ event }: { event: string }, text: string): string {
  return text && JSON.stringify({ hookSpecificOutput: { hookEventName: event, additionalContext: text } });
}

/** The same, for a host that also shows a `systemMessage` to the person. */
export function shownReply({ event }: { event: string }, text: string, forUser?: string): string {
  const hookSpecificOutput = { hookEventName: event, additionalContext: text };
  return text && JSON.stringify({ hookSpecificOutput, systemMessage: forUser });
}
