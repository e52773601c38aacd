#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import {
  addConfigureCommand,
  addSetupCommands,
  addUpdateCommand,
  createProgram,
  runProgram,
  withExamples,
} from "@pithead/cli-kit";
import { ABOUT } from "./about.js";
import type { ListOptions, ReportOptions, ShowOptions } from "./actions.js";
import type { HandoffOptions } from "./handoff.js";

const actions = (): Promise<typeof import("./actions.js")> => import("./actions.js");
const SESSION = "Its name in `coalhearth list`, the host's id for it, or the start of either";

const program = createProgram({
  ...ABOUT,
  examples: [
    "coalhearth install",
    "coalhearth doctor",
    "coalhearth handoff codex",
    "coalhearth configure --language th",
  ],
});

program.commandsGroup("Switch agents:");
withExamples(program.command("handoff"), [
  "coalhearth handoff",
  "coalhearth handoff codex",
  "coalhearth handoff gemini -- --yolo",
  "coalhearth handoff --session 3f6c1a52 --print > notes.md",
])
  .description("Hand the newest session, finished or not, to the next agent; also one from before the install")
  .argument("[agent...]", "The agent to start here, and after -- its own arguments")
  .option("--session <session>", "Hand over this one: its name in --list, the host's id for it, or the start of either")
  .option("--list", "List the sessions that can be handed over")
  .option("--print", "Print the hand-over as Markdown instead, for anywhere else")
  .option("--full", "With --print, leave nothing out")
  .option("--json", "Report as JSON")
  .action(async (words: string[], options: HandoffOptions) =>
    (await import("./handoff.js")).handoff(words, options, fileURLToPath(new URL(".", import.meta.url))),
  );

program.commandsGroup("Look at this project's sessions:");
withExamples(program.command("show"), ["coalhearth show", "coalhearth show 3f6c1a52 --full", "coalhearth show --json"])
  .description("Print a session's recovery block, without using it up")
  .argument("[session]", `${SESSION} (default: the latest with work left open)`)
  .option("--full", "Leave nothing out")
  .option("--json", "Print it in the handoff format, with nothing left out")
  .action(async (name: string | undefined, options: ShowOptions) => (await actions()).show(name, options));
withExamples(program.command("list"), ["coalhearth list", "coalhearth list --all", "coalhearth list --json"])
  .description("List the stored sessions and their states")
  .option("--all", "List the unfinished work of every project and worktree instead")
  .option("--json", "Report as JSON")
  .action(async (options: ListOptions) => (await actions()).list(options));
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
