import { test } from "vitest";

interface Case {
  name: string;
  unsupported?: string;
  run(): Promise<void>;
}

/** One test for each case that a host supports. */
export function testConformance(cases: readonly Case[]): void {
  for (const { name, unsupported, run } of cases) if (!unsupported) test(name, run);
}

/** What a host that has Claude Code's output shape passes to the model. */
export function heardNested(stdout: string, event: string): string | undefined {
  if (stdout === "") return undefined;
  const { hookSpecificOutput, ...others } = JSON.parse(stdout);
  if (hookSpecificOutput.hookEventName !== event || "additionalContext" in others)
    throw new Error(`Not accepted: ${stdout}`);
  return hookSpecificOutput.additionalContext;
}
