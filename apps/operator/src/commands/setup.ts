import { addConfigureCommand, addTrustCommand, type Command, withExamples } from "@pithead/cli-kit";
import { AGENT_IDS, AGENTS } from "@pithead/host-registry/agents";
import { inProject, withJson } from "./options.js";

export function addSetupCommands(program: Command): void {
  const init = withJson(program.command("init"))
    .description("Record where node, your agent and your tools are, so that cron finds them")
    .option("--agent <path>", `One of ${AGENT_IDS.join(", ")}, or its program (default: the first on PATH)`)
    .action(async (options) => (await import("../actions/init.js")).init(options));
  withExamples(init, ["operator init", "operator init --agent codex", "operator init --agent ~/.local/bin/claude"]);

  const doctor = withJson(inProject(program.command("doctor")))
    .description(
      "Check the agents, their logins (for cron too) and safety layers, git and the records; exit 1 on a problem",
    )
    .action(async (options) => (await import("../actions/doctor.js")).doctor(options));
  withExamples(doctor, ["operator doctor", "operator doctor -p shop --json"]);

  inProject(
    addTrustCommand(program, {
      agents: AGENT_IDS,
      load: (id) => AGENTS[id].load(),
      project: async (flags) => (await import("../context.js")).chosenProject(flags).settings.repo,
    }),
  );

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
