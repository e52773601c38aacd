import { type Command, integerOption, withExamples } from "@pithead/cli-kit";
import { inProject, withJson } from "./options.js";

const ONLY_PROJECT = ["-p, --project <name>", "Show only this project (default: all)"] as const;

export function addWorkLogCommands(program: Command): void {
  const ui = withJson(program.command("ui"))
    .option(...ONLY_PROJECT)
    .description("Serve the live work log and the spirit, to this machine only")
    .option("--port <number>", "Default: 4747, or the next that is free", integerOption({ min: 0, max: 65_535 }))
    .option("--no-browser", "Only print the link")
    .option("--new-key", "Make a new key, so that earlier links stop working")
    .action(async (options) => (await import("../actions/ui.js")).ui(options));
  withExamples(ui, ["operator ui", "operator ui --port 8800 --no-browser"]);

  const log = withJson(program.command("log"))
    .option(...ONLY_PROJECT)
    .description("Save the work log as one HTML file that needs no server")
    .option("-o, --out <file>", "A file or a folder. Default: work-log.html in the operator's home")
    .option("--force", "Replace that file even if it is not a saved work log")
    .action(async (options) => (await import("../actions/log.js")).log(options));
  withExamples(log, ["operator log", "operator log -p shop --out shop.html"]);

  const chat = inProject(program.command("chat"))
    .description("Talk to the spirit, which answers from the records and asks before it changes anything")
    .argument("[message...]", "Say only this, then leave")
    .option("--new", "Start a new chat. The spirit keeps its memory")
    .action(async (words, options) => (await import("../actions/chat.js")).chat(words.join(" "), options));
  withExamples(chat, ["operator chat", 'operator chat "Why did T-1 halt?"']);

  program
    .command("spirit-tools", { hidden: true })
    .action(async () => (await import("@pithead/operator-spirit/tools")).serveSpiritTools());
}
