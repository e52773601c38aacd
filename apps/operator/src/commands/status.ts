import { type Command, withExamples } from "@pithead/cli-kit";
import { inProject, onTicket, withJson } from "./options.js";

export function addStatusCommands(program: Command): void {
  const status = withJson(onTicket(program.command("status")))
    .description("Show where each ticket stands, and what it has cost")
    .action(async (options) => (await import("../actions/status.js")).status(options));
  withExamples(status, ["operator status", "operator status -t T-1 --json"]);

  const next = withJson(inProject(program.command("next")))
    .description("Name the one thing for you to do next")
    .action(async (options) => (await import("../actions/status.js")).next(options));
  withExamples(next, ["operator next"]);

  const stats = withJson(inProject(program.command("stats")))
    .description("Show costs by ticket, week and role, and how often a step works first time")
    .action(async (options) => (await import("../actions/stats.js")).stats(options));
  withExamples(stats, ["operator stats", "operator stats -p shop --json"]);
}
