import { print } from "@pithead/cli-kit";
import { pinnedVersion } from "@pithead/scripted-model";
import { errorMessage } from "@pithead/workspace-fs";
import { faceTour } from "./face.js";
import { hearthTour } from "./hearth.js";
import { operatorTour } from "./operator.js";

const PARTS: Readonly<Record<string, () => Promise<void>>> = {
  coalhearth: hearthTour,
  coalface: faceTour,
  operator: operatorTour,
};

const chosen = process.argv.slice(2);
print(
  `The Pithead tour. It needs no account: the real Claude Code ${pinnedVersion("claude-code")} runs in a temporary home,\n` +
    "against a scripted model on this machine. The tools, the CLI, git and the files are real; the model's answers are not.",
);
try {
  for (const [name, part] of Object.entries(PARTS)) if (chosen.length === 0 || chosen.includes(name)) await part();
} catch (error) {
  console.error(`\n${errorMessage(error)}`);
  process.exitCode = 1;
}
