import { errorCode } from "@pithead/workspace-fs";
import { Command } from "commander";
import { describeFailure, EXIT } from "./failure.js";
import { wasInterrupted } from "./interrupt.js";
import { paint, progress, terminalSafe } from "./output.js";

export interface ProgramInfo {
  name: string;
  version: string;
  description: string;
  /** Whole command lines, shown at the end of `--help`. */
  examples?: readonly string[];
}

export function withExamples(command: Command, examples: readonly string[]): Command {
  return command.addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}

/** Add subcommands with `program.command(...)`, which hands these settings down; `addCommand` does not. */
export function createProgram({ name, version, description, examples }: ProgramInfo): Command {
  const program = new Command(name)
    .description(description)
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help to see the usage.")
    .configureOutput({ outputError: (text, write) => write(terminalSafe(text)) });
  return examples ? withExamples(program, examples) : program;
}

function fail(error: unknown): void {
  const { exitCode, message } = describeFailure(error, Boolean(process.env.PITHEAD_DEBUG));
  const causedByInterrupt = wasInterrupted() && error instanceof Error && error.name === "AbortError";
  if (message && !causedByInterrupt) progress(`${paint("red", "error:", process.stderr)} ${terminalSafe(message)}`);
  process.exitCode = exitCode;
}

/** A reader that left, as `head` does, or a closed terminal, is no failure. The work goes on, so none is left half done. */
function onOutputError(error: Error): void {
  if (errorCode(error) !== "EPIPE" && errorCode(error) !== "EIO") fail(error);
}

/** Runs the command line and sets the exit code. An action reports failed work with `process.exitCode = EXIT.failed`. */
export async function runProgram(program: Command, args: readonly string[] = process.argv.slice(2)): Promise<void> {
  process.stdout.on("error", onOutputError);
  process.stderr.on("error", () => undefined);
  process.on("uncaughtException", (error) => {
    fail(error);
    process.exit(wasInterrupted() ? EXIT.interrupted : process.exitCode);
  });
  // `help x` would skip the hook in which a command loads its flags.
  const asksHelp = args[0] === "help" && program.commands.some((command) => command.name() === args[1]);
  await program.parseAsync(asksHelp ? [...args.slice(1), "--help"] : args, { from: "user" }).catch(fail);
  if (wasInterrupted()) process.exitCode = EXIT.interrupted;
}
