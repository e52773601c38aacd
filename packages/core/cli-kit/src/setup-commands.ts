import type { Command } from "commander";
import { withExamples } from "./program.js";
import type { Setup, SetupOptions } from "./setup.js";

/** Adds `install`, `uninstall` and `doctor`. `load` should `import()` the adapters, so that `--help` does not. */
export function addSetupCommands(program: Command, load: () => Promise<Setup>, { skill = false } = {}): void {
  const name = program.name();
  const add = (verb: "install" | "uninstall" | "doctor", description: string, examples: string[]): Command =>
    withExamples(
      program.command(verb).description(description),
      examples.map((args) => `${name} ${verb} ${args}`.trim()),
    ).action(async (names: string[], options: SetupOptions) => {
      const [setup, actions] = await Promise.all([load(), import("./setup-actions.js")]);
      await actions[verb](setup, names, options);
    });

  const install = add("install", `Wire ${name} into your coding agents`, [
    "",
    "claude-code codex",
    "--project --dry-run",
  ])
    .argument("[host...]", "Agents to wire, such as claude-code (default: those found on this machine)")
    .option("--project", "Wire this project only, instead of all of yours");
  if (skill) install.option("--skill-dir <dir>", "Put the skill in this folder of skills, for any other agent");
  const uninstall = add("uninstall", "Take it out again, leaving the agents' settings as they were", ["", "codex"])
    .argument("[host...]", "Agents to unwire (default: all)")
    .option("--project", "Only this project's wiring (default: yours too)");
  for (const command of [install, uninstall]) command.option("--dry-run", "Show what would change, and change nothing");
  const doctor = add("doctor", `Check that each agent really runs ${name}; exit 1 if not`, [
    "",
    "codex --json",
  ]).argument("[host...]", "Agents that must be working (default: those that are wired)");
  for (const command of [install, uninstall, doctor]) command.option("--json", "Report as JSON");
}
