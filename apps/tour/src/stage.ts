import { paint, print, terminalSafe } from "@pithead/cli-kit";
import { type RunOptions, repositoryPath, type Scratch } from "@pithead/test-kit";
import { PitheadError } from "@pithead/workspace-fs";

export const heading = (text: string): void => print(`\n${paint("bold", text)}\n${"=".repeat(text.length)}`);
export const say = (text: string): void => print(`\n${text}`);

/** What a program or the model really produced, set apart from the tour's own words. */
export function quote(text: string): void {
  const lines = terminalSafe(text).trimEnd().split("\n");
  print(lines.map((line) => `  ${paint("dim", "|")} ${line}`.trimEnd()).join("\n"));
}

/** The tour stops, and fails, when something that it is about to claim did not happen. */
export function insist(holds: unknown, what: string): asserts holds {
  if (!holds) throw new PitheadError("TOUR_FAILED", `The tour expected ${what}.`, { exitCode: 1 });
}

/** Runs one of the built commands in the scratch project, and shows it with its output. */
export async function showCommand(
  scratch: Scratch,
  [tool, ...args]: readonly [string, ...string[]],
  { exitCode: expected = 0, ...options }: RunOptions & { exitCode?: number } = {},
): Promise<string> {
  const typed = [tool, ...args].map((word) => (/^[\w@:,./=-]+$/.test(word) ? word : JSON.stringify(word)));
  print(`\n  ${paint("cyan", `$ ${typed.join(" ")}`)}`);
  const main = repositoryPath("apps", tool, "dist", "main.js");
  const { exitCode, stdout, stderr } = await scratch.run([process.execPath, main, ...args], options);
  quote((stderr + stdout).replaceAll(scratch.home, "~"));
  insist(exitCode === expected, `${tool} to exit with ${expected}, not ${exitCode}`);
  return stdout;
}
