import { operatorHome } from "@pithead/operator-loop/read";
import { openSpirit, type Spirit } from "@pithead/operator-spirit";
import { workingEnv } from "./agent.js";
import { operatorCommand } from "./bundle.js";
import { createRunner } from "./runner.js";

/** The one chat of this home, on the user's Claude Code. */
export function usersSpirit(): Spirit {
  return openSpirit({
    home: operatorHome(),
    cwd: process.cwd(),
    env: workingEnv(),
    operatorCommand: operatorCommand(),
    toolsCommand: [...operatorCommand(), "spirit-tools"],
    runner: createRunner,
  });
}
