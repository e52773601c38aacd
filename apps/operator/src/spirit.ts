import { operatorHome } from "@pithead/operator-loop/read";
import { openSpirit, type Spirit } from "@pithead/operator-spirit";
import { workingEnv } from "./agent.js";
import { operatorCommand } from "./bundle.js";
import { type CommonOptions, chosenProject } from "./context.js";
import { createRunner } from "./runner.js";

/** The one chat of this home, on the user's Claude Code. Its commands run in the project named, else here. */
export function usersSpirit(flags: CommonOptions): Spirit {
  return openSpirit({
    home: operatorHome(),
    cwd: flags.project === undefined ? process.cwd() : chosenProject(flags).settings.repo,
    project: flags.project,
    env: workingEnv(),
    operatorCommand: operatorCommand(),
    toolsCommand: [...operatorCommand(), "spirit-tools"],
    runner: createRunner,
  });
}
