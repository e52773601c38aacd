import type { Command } from "@pithead/cli-kit";
import { withFlags } from "./flags.js";

export function addReportCommands(program: Command): void {
  withFlags(program.command("diff"), ["run"], ["", "> change.patch"])
    .description("Show what a run changed, or would change")
    .action(async (flags) => (await import("../actions/reports.js")).diff(flags));

  withFlags(program.command("receipt"), ["run"], ["", "--json"])
    .description("Show a run's receipt")
    .action(async (flags) => (await import("../actions/reports.js")).receipt(flags));

  withFlags(program.command("stats"), [], ["", "--json"])
    .description("List this project's runs, with their spots and cost")
    .action(async (flags) => (await import("../actions/reports.js")).stats(flags));
}
