import type { Command } from "@pithead/cli-kit";

export function inProject(command: Command): Command {
  return command.option("-p, --project <name>", "The project (default: the one holding this folder, or the only one)");
}

export function onTicket(command: Command): Command {
  return inProject(command).option("-t, --ticket <id>", "The ticket (default: the one in use)");
}

export function withJson(command: Command): Command {
  return command.option("--json", "Report as JSON");
}

/** `-p` may stand before the command's name too. Flags are positional, so that a text which starts with `-p` stays text. */
export function acceptProjectOption(program: Command): void {
  inProject(program.enablePositionalOptions()).hook("preAction", (_program, command) => {
    const project: string | undefined = command.opts().project ?? command.optsWithGlobals().project;
    command.setOptionValue("project", project);
  });
}
