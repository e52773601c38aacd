import { type Command, withExamples } from "@pithead/cli-kit";
import { onTicket, withJson } from "./options.js";

export function addSteeringCommands(program: Command): void {
  const actions = (): Promise<typeof import("../actions/steering.js")> => import("../actions/steering.js");
  const verb = (name: string, description: string, ...examples: string[]): Command =>
    withExamples(withJson(onTicket(program.command(name))).description(description), examples);

  verb("rule", "Give a decision that binds every later unit. It lifts a halt", 'operator rule "Round half up"')
    .argument("<text...>")
    .option("--allow-fewer-tests", "Let this ticket commit although it skips, deletes or leaves out tests")
    .action(async (words, options) => (await actions()).giveRuling(words.join(" "), options));
  verb("halt", "Hold a ticket, after the step that it is in", 'operator halt "Waiting for the design"')
    .argument("<reason...>")
    .action(async (words, options) => (await actions()).halt(words.join(" "), options));
  verb("resume", "Lift a halt without a ruling", "operator resume -t T-1")
    .option("--clear-limit", "Also forget the usage limit that runs are waiting for, as after a change of plan")
    .action(async (options) => (await actions()).resume(options));
}
