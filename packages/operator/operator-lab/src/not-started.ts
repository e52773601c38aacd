import type { CommandRun } from "./results.js";

/** What a shell answers when it cannot find or start the program. The last is Windows'. */
const EXIT_CODES = [126, 127, 9009];
/** `cmd /c` passes 9009 on from a batch file, but exits 1 for a program that its own line names. */
const NOT_RECOGNIZED = /^'[^'\n]+' is not recognized as an internal or external command/m;

export function didNotStart({ exitCode, output }: Pick<CommandRun, "exitCode" | "output">): boolean {
  return exitCode === null || EXIT_CODES.includes(exitCode) || (exitCode === 1 && NOT_RECOGNIZED.test(output));
}
