import { type Command, integerOption, withExamples } from "@pithead/cli-kit";
import { inProject, withJson } from "./options.js";

export function addAtlasCommands(program: Command): void {
  const actions = (): Promise<typeof import("../actions/atlas.js")> => import("../actions/atlas.js");

  const atlas = withJson(inProject(program.command("atlas")))
    .description("Have a read-only agent draft the project's map, which every unit is given")
    .option("--force", "Replace an atlas that you have edited or answered. It is kept as a copy")
    .action(async (options) => (await import("../actions/draft-atlas.js")).draft(options));
  withExamples(atlas, ["operator atlas", "operator atlas questions", 'operator atlas answer 1 "Prices are in cents"']);
  withJson(inProject(atlas.command("show")))
    .description("Print the atlas")
    .action(async (options) => (await actions()).show(options));
  withJson(inProject(atlas.command("questions")))
    .description("List what only you can answer")
    .action(async (options) => (await actions()).questions(options));
  withJson(inProject(atlas.command("answer")))
    .description("Answer a question, or replace your answer")
    .argument("<number>", "Its number in the list", integerOption({ min: 1 }))
    .argument("<text...>")
    .action(async (number, words, options) => (await actions()).answer(number, words.join(" "), options));
}
