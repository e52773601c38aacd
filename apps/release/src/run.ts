import { PitheadError } from "@pithead/workspace-fs";
import { type ProcessOptions, runProcess } from "@pithead/workspace-fs/process";

/** The command's stdout. It throws, with all the output, unless the command succeeds. */
export async function outputOf(command: readonly [string, ...string[]], options: ProcessOptions = {}): Promise<string> {
  const { exitCode, stdout, stderr } = await runProcess(command, options);
  if (exitCode === 0) return stdout;
  const message = `${command.join(" ")} exited with ${exitCode}:\n${`${stdout}\n${stderr}`.trim()}`;
  throw new PitheadError("COMMAND_FAILED", message, { exitCode: 1 });
}
