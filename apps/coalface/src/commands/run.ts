import type { Command } from "@pithead/cli-kit";
import { withFlags } from "./flags.js";
import { withSpotFlags } from "./spot-flags.js";

const WORK_FLAGS = [
  "agent",
  "workerCommand",
  "workerTimeout",
  "maxCost",
  "gateTimeout",
  "gateStartsRed",
  "repairs",
] as const;

export function addRunCommands(program: Command): void {
  const run = withSpotFlags(program.command("run"))
    .summary("Find the spots, have them edited, check, apply, and give a receipt")
    .description(
      "Find the spots, have them edited, check, apply, and give a receipt. With --replace no model is needed. Given only a task, a read-only model scouts for the spots.",
    )
    .argument("[task]", "What to do at each spot")
    .option("--job <file>", "A job as JSON, or - for stdin; other flags override its fields")
    .option("--all-or-nothing", "Apply nothing unless every spot is edited or skipped")
    .option("--dry-run", "Stop at the plan and its cost")
    .option("--no-apply", "Stop at the diff")
    .action(async (task, flags) => (await import("../actions/run.js")).run(task, flags));
  withFlags(
    run,
    ["gate", "check", "format", "sample", ...WORK_FLAGS],
    [
      '--find getUser --replace fetchUser --word --gate "npm test"',
      '"Await each of these calls" --find "db.query(" --glob "src/**" --no-apply',
      `--pattern 'assert.equal($$$ARGS)' --replace 'assert.strictEqual($$$ARGS)'`,
      '"Add types" --each-file "src/**/*.js" --move-to "{dir}/{name}.ts" --context src/types.ts',
      '"Move every moment call to date-fns" --agent codex',
      "--job job.json --worker-command ./my-worker",
    ],
  );

  withFlags(program.command("resume"), ["run", ...WORK_FLAGS], ["", "--max-cost 2.50"])
    .description("Go on with a paused or killed run; no reply is paid for twice")
    .action(async (flags) => (await import("../actions/run.js")).resume(flags));

  withFlags(program.command("retry"), ["run", ...WORK_FLAGS], ["", 'src/cart.js --note "Keep the old export too"'])
    .description("Redo the spots that are quarantined or blocked and the files that were blamed, or the files named")
    .argument("[files...]", "Paths or globs of files to do anew")
    .option("--note <text>", "Tell their workers this")
    .action(async (files, flags) => (await import("../actions/run.js")).retry(files, flags));

  withFlags(
    program.command("apply"),
    ["run", "gate", "check", "format", "gateTimeout"],
    ["", '--gate "npm test"', "--partial", '--except "src/legacy/**"'],
  )
    .description("Write a run's checked edits and run the gate")
    .option("--partial", "Apply the files that are ready and pass, although others are still open or fail")
    .option("--except <glob>", "Leave these files out (repeatable)", (glob, globs: string[] = []) => [...globs, glob])
    .action(async (flags) => (await import("../actions/run.js")).apply(flags));

  withFlags(program.command("rollback"), ["run"], [""])
    .description("Put back the files that a run wrote, or give up an unfinished run")
    .action(async (flags) => (await import("../actions/run.js")).rollback(flags));
}
