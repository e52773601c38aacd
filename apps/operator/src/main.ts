#!/usr/bin/env node
import { createProgram, runProgram } from "@pithead/cli-kit";
import manifest from "../package.json" with { type: "json" };
import { addAtlasCommands } from "./commands/atlas.js";
import { addFenceCommand } from "./commands/fence.js";
import { addForgeCommands } from "./commands/forge.js";
import { addLabCommands } from "./commands/lab.js";
import { addLimitCommands } from "./commands/limits.js";
import { addMcpCommands } from "./commands/mcp.js";
import { acceptProjectOption } from "./commands/options.js";
import { addProjectCommands } from "./commands/project.js";
import { addRunCommands } from "./commands/run.js";
import { addSetupCommands } from "./commands/setup.js";
import { addStatusCommands } from "./commands/status.js";
import { addSteeringCommands } from "./commands/steering.js";
import { addTicketCommands } from "./commands/ticket.js";
import { addWorkLogCommands } from "./commands/work-log.js";

const program = createProgram({
  name: "operator",
  version: manifest.version,
  description: manifest.description,
  examples: [
    "operator project add shop --repo .",
    "operator atlas && operator lab config --from-atlas",
    'operator ticket new T-1 --text "The cart total ignores quantity"',
    "operator run -n 0 --max-cost 5",
    "operator next",
  ],
});
acceptProjectOption(program);

program.commandsGroup("Set up:");
addSetupCommands(program);
addProjectCommands(program);
addAtlasCommands(program);
addLabCommands(program);
addFenceCommand(program);

program.commandsGroup("Work:");
addTicketCommands(program);
addRunCommands(program);
addForgeCommands(program);
addSteeringCommands(program);
addMcpCommands(program);

program.commandsGroup("Look:").helpCommand(true);
addStatusCommands(program);
addLimitCommands(program);
addWorkLogCommands(program);

await runProgram(program);
