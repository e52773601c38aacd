import { type Command, integerOption, Option, withExamples } from "@pithead/cli-kit";
import { addShippingVerbs } from "./forge.js";
import { inProject, withJson } from "./options.js";

export function addTicketCommands(program: Command): void {
  const changing = (): Promise<typeof import("../actions/ticket.js")> => import("../actions/ticket.js");
  const reading = (): Promise<typeof import("../actions/ticket-views.js")> => import("../actions/ticket-views.js");
  const ticket = withExamples(
    inProject(program.command("ticket")).description("Write, read, reopen and close tickets"),
    [
      'operator ticket new T-1 --text "The cart total ignores quantity"',
      "operator ticket new T-2 --file issue.md",
      "operator ticket show T-1 --unit 3",
      'operator ticket revise T-1 "Round to whole cents too"',
    ],
  );
  const verb = (name: string, description: string): Command =>
    withJson(inProject(ticket.command(name))).description(description);

  verb("new", "Write a ticket, from a file, a text or stdin, and make it the one in use")
    .argument("<id>", "Such as T-1. It also names the branch")
    .option("--title <title>", "Default: the text's first line")
    .addOption(new Option("--file <path>", "Read the text from this file").conflicts("text"))
    .option("--text <text>", "The text itself")
    .action(async (id, options) => (await changing()).create(id, options));
  verb("list", "List the tickets, oldest first").action(async (options) => (await reading()).list(options));
  verb("show", "Show a ticket: its text, units, rulings and result")
    .argument("[id]", "Default: the one in use")
    .option("--unit <number>", "Show one unit's brief, report, facts and verdict", integerOption({ min: 1 }))
    .addOption(new Option("--diff", "Show all that it has changed, committed or not").conflicts("unit"))
    .action(async (id, options) => (await reading()).show(id, options));
  verb("use", "Choose the ticket that commands act on")
    .argument("<id>")
    .action(async (id, options) => (await changing()).use(id, options));
  verb("revise", "Reopen a ready ticket with review feedback")
    .argument("<id>")
    .argument("<text...>", "What to change")
    .action(async (id, words, options) => (await changing()).revise(id, words.join(" "), options));
  addShippingVerbs(ticket);
  verb("close", "Take a ticket off the queue. Its branch and records stay")
    .argument("[id]", "Default: the one in use")
    .action(async (id, options) => (await changing()).close(id, options));
}
