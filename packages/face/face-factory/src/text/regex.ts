import { errorCode, errorMessage } from "@pithead/workspace-fs";
import { badJob } from "../job-error.js";
import { LIMITS } from "../limits.js";

/** Unicode mode keeps `.` from splitting a character, but it rejects habits such as `\-`, so those go without it. */
export function compileRegex(source: string, field: string, flags: string = ""): RegExp {
  try {
    return new RegExp(source, `${flags}u`);
  } catch {
    try {
      return new RegExp(source, flags);
    } catch (error) {
      throw badJob(field, `is not a regular expression. ${errorMessage(error)}.`);
    }
  }
}

/** Whether it holds a `\n` that must match, outside any character class. */
export function asksForLineBreak(source: string): boolean {
  const tokens = source.match(/\[(?:\\.|[^\]\\])*\]|\\.[?*]?|\n[?*]?/gs) ?? [];
  return tokens.some((token) => token === "\\n" || token === "\n");
}

let guarded: ((work: () => unknown) => unknown) | undefined;

function createGuard(): (work: () => unknown) => unknown {
  const vm = process.getBuiltinModule("node:vm");
  const context = vm.createContext();
  const script = new vm.Script("work()");
  return (work) => script.runInContext(Object.assign(context, { work }), { timeout: LIMITS.regexMs });
}

/** Runs a job's regular expression. Only a `vm` timeout can stop one that backtracks without end. */
export function withRegexLimit<Result>(field: string, file: string, work: () => Result): Result {
  guarded ??= createGuard();
  try {
    return guarded(work) as Result;
  } catch (error) {
    if (errorCode(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw badJob(field, `ran for over ${LIMITS.regexMs / 1000} s on ${file}. Avoid nested repeats such as (a+)+.`);
  }
}
