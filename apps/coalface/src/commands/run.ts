import { type Command, integerOption, Option } from "@pithead/cli-kit";
import { withFlags } from "./flags.js";

const WORK_FLAGS = ["agent", "workerCommand", "workerTimeout", "maxCost", "gateTimeout", "gateStartsRed"] as const;

const lines = integerOption({ min: 0 });

export function addRunCommands(program: Command): void {
  const run = program
    .command("run")
    .summary("Find the spots, have them edited, check, apply, and give a receipt")
    .description(
      "Find the spots, have them edited, check, apply, and give a receipt. With --replace no model is needed. With none of --find, --regex and --job, a read-only model scouts for the spots.",
    )
    .argument("[task]", "What to do at each spot")
    .addOption(new Option("--find <text>", "Each line that holds this text is a spot").conflicts("regex"))
    .option("--regex <re>", "Each line that matches this JavaScript regular expression is a spot")
    .option("--word", "Match whole words only")
    .option(
      "--glob <glob>",
      "Search only these paths, from the project's root; a leading ! leaves paths out (repeatable)",
      (glob, globs: string[] = []) => [...globs, glob],
    )
    .option("--replace <text>", "Replace each match, without any worker; after --regex, $1 is its first group")
    .option("--job <file>", "A job as JSON, or - for stdin; other flags override its fields")
    .option("--reach <lines>", 'How many lines either side of a spot may be edited, or "file" (default: 3)', (text) =>
      text === "file" ? text : lines(text),
    )
    .option("--all-or-nothing", "Apply nothing unless every spot is edited or skipped")
    .option("--dry-run", "Stop at the plan and its cost")
    .option("--no-apply", "Stop at the diff")
    .action(async (task, flags) => (await import("../actions/run.js")).run(task, flags));
  withFlags(
    run,
    ["gate", ...WORK_FLAGS],
    [
      '--find getUser --replace fetchUser --word --gate "npm test"',
      '"Await each of these calls" --find "db.query(" --glob "src/**" --no-apply',
      '"Move every moment call to date-fns" --agent codex',
      "--job job.json --worker-command ./my-worker",
    ],
  );

  withFlags(program.command("resume"), ["run", ...WORK_FLAGS], ["", "--max-cost 2.50"])
    .description("Go on with a paused or killed run; no reply is paid for twice")
    .action(async (flags) => (await import("../actions/run.js")).resume(flags));

  withFlags(program.command("apply"), ["run", "gate", "gateTimeout"], ["", '--gate "npm test"'])
    .description("Write a run's checked edits and run the gate")
    .option("--partial", "Apply what is ready, although orders are still open")
    .action(async (flags) => (await import("../actions/run.js")).apply(flags));

  withFlags(program.command("rollback"), ["run"], [""])
    .description("Put back the files that a run wrote, or give up an unfinished run")
    .action(async (flags) => (await import("../actions/run.js")).rollback(flags));
}
