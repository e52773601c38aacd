import { type Command, Option } from "@pithead/cli-kit";
import { withFlags } from "./flags.js";
import { withSpotFlags } from "./spot-flags.js";

const SPEND_FLAGS = ["maxCost", "gateTimeout", "gateStartsRed", "repairs"] as const;

export function addConductorCommands(program: Command): void {
  withFlags(
    withSpotFlags(program.command("plan")),
    [...SPEND_FLAGS, "gate", "check", "format", "sample"],
    ["job.json", "- < job.json", "job.json --spots-from errors.txt"],
  )
    .description("Start a run from a job, and split it into orders")
    .argument("<job>", "A JSON file, or - for stdin; flags override its fields")
    .action(async (job, flags) => (await import("../actions/conductor.js")).plan(job, flags));

  withFlags(program.command("orders"), ["run", ...SPEND_FLAGS], ["", "--json"])
    .description("Release the orders that are ready, each as a prompt file")
    .action(async (flags) => (await import("../actions/conductor.js")).orders(flags));

  withFlags(program.command("submit"), ["run"], ["u1 < reply.txt", "u2 --rate-limited"])
    .description("Check a worker's reply, read from stdin; exit 1 if any of it is rejected")
    .argument("<unit>", "Such as u1")
    .addOption(new Option("--rate-limited", "No reply, but a 429: narrow the waves and requeue").conflicts("failed"))
    .option("--failed", "No reply: the worker died, and is replaced once")
    .action(async (unit, flags) => (await import("../actions/conductor.js")).submit(unit, flags));
}
