import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryPath, type Scratch } from "@pithead/test-kit";

/** One line of the report. */
export interface Row {
  what: string;
  figure: number;
  /** Such as `x` or ` ms`. Default: `x`. */
  unit?: string;
  /** The most that the figure may be. */
  target?: number;
  note?: string;
}

export type Suite = () => Promise<Row[]>;

export interface Subject {
  /** Arguments to `node`. */
  args: readonly string[];
  input?: string | (() => string);
  env?: Record<string, string>;
  /** Runs before each sample, and is not timed. */
  prepare?(): void;
  /** Throws if the run did not do its job, so that a failure cannot pass for speed. */
  check?(stdout: string): void;
}

const BARE_NODE: Subject = { args: ["-e", ""] };

export const commandPath = (tool: string): string => repositoryPath("apps", tool, "dist", "main.js");
export const hookPath = (tool: string, host: string): string =>
  repositoryPath("apps", tool, "dist", "hooks", `${host}.cjs`);

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Runs it once in the scratch project, and returns the milliseconds that it took. */
export function timeOnce(scratch: Scratch, subject: Subject): number {
  subject.prepare?.();
  const input = typeof subject.input === "function" ? subject.input() : (subject.input ?? "");
  const options = { cwd: scratch.project, env: { ...scratch.env, ...subject.env }, input, maxBuffer: 1 << 28 };
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, subject.args, options);
  const elapsed = performance.now() - start;
  if (status !== 0) throw new Error(`node ${subject.args.join(" ")} exited with ${status}:\n${stderr}`);
  subject.check?.(stdout.toString());
  return elapsed;
}

/** The median ratio to `node -e ''`. The two take turns, so that a change in the machine's load falls on both. */
export function ratioToBareNode(scratch: Scratch, subject: Subject, rounds: number = 60): number {
  timeOnce(scratch, subject);
  return median(Array.from({ length: rounds }, () => timeOnce(scratch, subject) / timeOnce(scratch, BARE_NODE)));
}

/** The median peak resident memory, in kilobytes. */
export function peakMemory(scratch: Scratch, subject: Subject = BARE_NODE, rounds: number = 7): number {
  const [probe, result] = [join(scratch.root, "peak.cjs"), join(scratch.root, "peak")];
  const write = `require("node:fs").writeFileSync(${JSON.stringify(result)}, String(process.resourceUsage().maxRSS))`;
  scratch.write({ [probe]: `process.on("exit", () => ${write});` });
  const sample = (): number => {
    timeOnce(scratch, { ...subject, args: ["-r", probe, ...subject.args] });
    return Number(readFileSync(result, "utf8"));
  };
  return median(Array.from({ length: rounds }, sample));
}
