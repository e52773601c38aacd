#!/usr/bin/env node
import {
  addConfigureCommand,
  addSetupCommands,
  addUpdateCommand,
  createProgram,
  runProgram,
  withExamples,
} from "@pithead/cli-kit";
import { ABOUT } from "./about.js";
import type { ReportOptions, ShowOptions } from "./actions.js";

const actions = (): Promise<typeof import("./actions.js")> => import("./actions.js");
const SESSION = "Its name in `coalhearth list`, the host's id for it, or the start of either";

const program = createProgram({
  ...ABOUT,
  examples: ["coalhearth install", "coalhearth doctor", "coalhearth show", "coalhearth configure --language th"],
});

program.commandsGroup("Look at this project's sessions:");
withExamples(program.command("show"), ["coalhearth show", "coalhearth show 3f6c1a52 --full", "coalhearth show --json"])
  .description("Print a session's recovery block, without using it up")
  .argument("[session]", `${SESSION} (default: the latest with work left open)`)
  .option("--full", "Leave nothing out")
  .option("--json", "Print it in the handoff format, uncapped")
  .action(async (name: string | undefined, options: ShowOptions) => (await actions()).show(name, options));
withExamples(program.command("list"), ["coalhearth list", "coalhearth list --json"])
  .description("List the stored sessions and their states")
  .option("--json", "Report as JSON")
  .action(async (options: ReportOptions) => (await actions()).list(options));
withExamples(program.command("stats"), ["coalhearth stats", "coalhearth stats --json"])
  .description("Count what was journalled, and how often work was resumed")
  .option("--json", "Report as JSON")
  .action(async (options: ReportOptions) => (await actions()).stats(options));
withExamples(program.command("dismiss"), ["coalhearth dismiss", "coalhearth dismiss 3f6c1a52"])
  .description("Stop offering unfinished work to new sessions; its journal stays")
  .argument("[session]", `${SESSION} (default: all that are on offer)`)
  .option("--json", "Report as JSON")
  .action(async (name: string | undefined, options: ReportOptions) => (await actions()).dismiss(name, options));

program.commandsGroup("Set up:").helpCommand(true);
addSetupCommands(program, async () => (await import("./setup.js")).loadSetup(new URL(".", import.meta.url)));
addConfigureCommand(program, async () => (await import("@pithead/hearth-journal/config")).hearthConfig);
addUpdateCommand(program, { afterInstall: ["coalhearth install"] });
await runProgram(program);
