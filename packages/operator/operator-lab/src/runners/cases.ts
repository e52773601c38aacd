import { testId } from "@pithead/workspace-fs/internal/test-output";
import * as z from "zod";

export const testCaseSchema = z.object({
  file: z.string().optional(),
  name: z.string(),
  /** `unloadable`: the file, or the set-up around its tests, broke before a test could say anything. */
  status: z.enum(["passed", "failed", "skipped", "unloadable"]),
  /** Why it failed, with the stack if there is one. It may quote source code and secrets. */
  message: z.string().optional(),
});

export type TestCase = z.infer<typeof testCaseSchema>;

/** Parts a message from a trace in another form than JavaScript's, as a stack's first frame would. */
export const TRACE_FOLLOWS = "\n    at \n";

export const idOf = (test: TestCase): string => (test.status === "unloadable" && test.file) || testId(test);

export function idsWith(status: TestCase["status"], cases: readonly TestCase[] = []): string[] {
  return [...new Set(cases.filter((test) => test.status === status).map(idOf))].sort();
}

export const hasRun = ({ status }: TestCase): boolean => status === "passed" || status === "failed";
