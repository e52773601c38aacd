import { type Command, integerOption, numberOption, Option, withExamples } from "@pithead/cli-kit";
import { AGENT_IDS } from "@pithead/host-registry/agents";
import { onTicket, withJson } from "./options.js";

export function addRunCommands(program: Command): void {
  const run = withJson(onTicket(program.command("run")))
    .description("Work on a ticket: plan, execute, check, judge, commit; exit 1 on a halt")
    .option(
      "-n, --units <n>",
      "How many units; 0 until it is ready, halts or meets a cap",
      integerOption({ min: 0 }),
      1,
    )
    .option("--max-cost <usd>", "Spend at most this in this run", numberOption({ above: 0 }))
    .addOption(new Option("--all", "Take every open ticket of the project, oldest first").conflicts("ticket"))
    .addOption(
      new Option("--parallel <n>", "Take them all, this many at once")
        .argParser(integerOption({ min: 1, max: 16 }))
        .conflicts("ticket")
        .implies({ all: true }),
    )
    .addOption(new Option("--agent <id>", "The agent for every role in this run").choices(AGENT_IDS))
    .addOption(
      new Option("--sync", "Run `operator sync`, take every open ticket, and sync again")
        .conflicts("ticket")
        .implies({ all: true }),
    )
    .option("--wait", "Sleep through a usage limit, then go on")
    .option("--detach", "Run in the background, with the output in a log")
    .action(async (options) => (await import("../actions/run.js")).run(options));
  withExamples(run, [
    "operator run",
    "operator run -n 0 --max-cost 5",
    "operator run -n 0 --agent codex",
    "operator run --all -n 0 --parallel 2 --wait --detach",
  ]);

  const stop = withJson(onTicket(program.command("stop")))
    .description("End the project's runs now, or the one that holds -t. The work is kept")
    .action(async (options) => (await import("../actions/steering.js")).stop(options));
  withExamples(stop, ["operator stop", "operator stop -t T-1"]);
}
