import { addConfigureCommand, type Command, withExamples } from "@pithead/cli-kit";
import { inProject, withJson } from "./options.js";

export function addSetupCommands(program: Command): void {
  const init = withJson(program.command("init"))
    .description("Record where node, Claude Code and your tools are, so that cron finds them")
    .option("--agent <path>", "The claude program (default: the one on PATH)")
    .action(async (options) => (await import("../actions/init.js")).init(options));
  withExamples(init, ["operator init", "operator init --agent ~/.local/bin/claude"]);

  const doctor = withJson(inProject(program.command("doctor")))
    .description("Check the agent, its billing, the sandbox, git and the records; exit 1 on a problem")
    .action(async (options) => (await import("../actions/doctor.js")).doctor(options));
  withExamples(doctor, ["operator doctor", "operator doctor -p shop --json"]);

  const upgrade = withJson(program.command("upgrade"))
    .description("After installing a new version: check that it reads every record, and refresh the recorded paths")
    .action(async (options) => (await import("../actions/init.js")).upgrade(options));
  withExamples(upgrade, ["operator upgrade"]);

  const configure = addConfigureCommand(program, async () => (await import("../config.js")).operatorTool);
  inProject(configure).hook("preAction", async (command) => {
    const { project } = command.opts();
    if (project) process.chdir((await import("../context.js")).chosenProject({ project }).settings.repo);
  });
}
