import type { Tool } from "@pithead/config-resolver/define";
import type { Command } from "commander";

/** Adds `configure`. `loadTool` should `import()` the tool's schema, so that zod loads only when this command runs. */
export function addConfigureCommand(program: Command, loadTool: () => Promise<Tool>): Command {
  const command = program.command("configure").description("Change settings, or explain where each one comes from");
  program.hook("preSubcommand", async (_program, chosen) => {
    if (chosen !== command) return;
    const [tool, { prepareConfigure }] = await Promise.all([loadTool(), import("./configure-action.js")]);
    prepareConfigure(command, tool, program.args);
  });
  return command;
}
