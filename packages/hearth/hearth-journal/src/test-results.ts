import { failingTests, testId } from "@pithead/workspace-fs/internal/test-output";
import type { HearthEvent } from "./events.js";
import { simpleCommands, testRunIn } from "./test-command.js";

/** Runners sum up at the end. */
const MAX_OUTPUT = 512 * 1024;
/** What is left of a failure after `| tail`, which also hides the exit code. */
const FAILED_TOTAL = /\b[1-9]\d{0,6} (?:failed|failing)\b|^[#ℹ] fail [1-9]|^FAIL(?:ED)?\b|BUILD FAIL/m;
/** The same of a runner that died before its first test. Passing tests may log errors too. */
const CRASH = /^(?:\w*Error\b|npm (?:error|ERR!)|Traceback |error(?:\[\w+\])?:)|: (?:command )?not found$/m;
const PASSED_TOTAL = /\b\d{1,7} (?:passed|passing)\b|^[#ℹ] pass \d|^(?:ok|OK|PASS)\b|BUILD SUCCESS/m;
const BOILERPLATE = /^\s*(?:npm (?:err|warn)|> |ELIFECYCLE|Exit code|[✔✓]|ok \d|at )/i;

function firstComplaint(output: string): string | undefined {
  const lines = output.split("\n").filter((line) => line.trim() && !BOILERPLATE.test(line));
  return lines.find((line) => /error|fail|not found|panic/i.test(line)) ?? lines.at(-1);
}

/** Whether the exit code is that of a later command, as after `| grep` or `|| true`. */
function hidesExitCode(line: string): boolean {
  return /[|;\n]/.test(line) && !testRunIn(simpleCommands(line.slice(0, 2000)).at(-1) ?? "");
}

/** For a test run that failed: the failing tests' names and the first message, in place of the host's excerpt. */
export function withTestResults(event: HearthEvent): HearthEvent {
  if (event.kind !== "command" || !event.output || !testRunIn(event.text)) return event;
  const output = event.output.slice(-MAX_OUTPUT);
  const failed = failingTests(output);
  const showsFailure = FAILED_TOTAL.test(output) || (CRASH.test(output) && !PASSED_TOTAL.test(output));
  if (failed.length === 0 && event.state !== "failed" && !showsFailure) {
    return hidesExitCode(event.text) && !PASSED_TOTAL.test(output) ? { ...event, resultHidden: true } : event;
  }
  const message = failed.find((test) => test.message)?.message ?? firstComplaint(output);
  return { ...event, failedTests: { names: failed.map(testId), count: failed.length, message } };
}
