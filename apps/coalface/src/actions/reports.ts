import { paint, print, printJson, report, terminalSafe } from "@pithead/cli-kit";
import { diffRun, listReceipts, readReceipt } from "@pithead/face-factory";
import type { Flags } from "../commands/flags.js";
import { describeStats, statsOf } from "../text/stats.js";
import { openSession, showReceipt } from "./session.js";

/** Into a pipe the patch goes as it is, so that `git apply` takes it. */
export function printDiff(files: readonly { patch: string }[]): void {
  for (const { patch } of files) {
    const coloured = (): string =>
      terminalSafe(patch).replace(/^[+-].*/gm, (line) => paint(line.startsWith("+") ? "green" : "red", line));
    print(process.stdout.isTTY ? coloured() : patch);
  }
}

export async function diff(flags: Flags): Promise<void> {
  const { options, display } = openSession(flags);
  const files = await diffRun(options);
  if (flags.json) return printJson(files);
  if (files.length === 0) display.say("This run has no edits to show.");
  printDiff(files);
}

export async function receipt(flags: Flags): Promise<void> {
  const session = openSession(flags);
  showReceipt(await readReceipt(session.options), session, flags);
}

export async function stats(flags: Flags): Promise<void> {
  report(flags, statsOf(await listReceipts(openSession(flags).options)), describeStats);
}
