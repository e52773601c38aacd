#!/usr/bin/env node
import {
  addConfigureCommand,
  addSetupCommands,
  addTrustCommand,
  addUpdateCommand,
  createProgram,
  runProgram,
} from "@pithead/cli-kit";
import { AGENT_IDS, AGENTS } from "@pithead/host-registry/agents";
import { installId } from "@pithead/workspace-fs";
import { ABOUT } from "./about.js";
import { addConductorCommands } from "./commands/conductor.js";
import { addReportCommands } from "./commands/reports.js";
import { addRunCommands } from "./commands/run.js";

const program = createProgram({
  ...ABOUT,
  examples: [
    'coalface run --find getUser --replace fetchUser --word --gate "npm test"',
    'coalface run "Await each of these calls" --find "db.query(" --glob "src/**"',
    'coalface run "Move every moment call to date-fns" --dry-run',
    "coalface rollback",
  ],
});
addRunCommands(program.commandsGroup("Run a job:"));
addReportCommands(program.commandsGroup("Look at runs:"));
addConductorCommands(program.commandsGroup("Hand out the orders yourself, as the skill does:"));
program.commandsGroup("Set up:").helpCommand(true);
addSetupCommands(program, async () => (await import("./setup.js")).loadSetup(new URL(".", import.meta.url)), {
  skill: true,
});
// A run inside an agent's sandbox can read the install id, but could not make it.
program.hook("postAction", (_, command) => {
  if (command.name() === "install" && !command.opts().dryRun) installId();
});
addConfigureCommand(program, async () => (await import("@pithead/face-factory/config")).faceConfigTool);
addTrustCommand(program, {
  agents: AGENT_IDS,
  load: (id) => AGENTS[id].load(),
  project: async () => (await import("./actions/session.js")).projectRoot(process.cwd()),
});
addUpdateCommand(program, { afterInstall: ["coalface install"] });
await runProgram(program);
