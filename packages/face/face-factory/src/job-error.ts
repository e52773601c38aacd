import { PitheadError } from "@pithead/workspace-fs";

export function badJob(field: string, problem: string): PitheadError {
  return new PitheadError("BAD_JOB", `The job's ${field} ${problem}`);
}
