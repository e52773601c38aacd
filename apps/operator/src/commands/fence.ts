import { type Command, withExamples } from "@pithead/cli-kit";
import { inProject, withJson } from "./options.js";

export function addFenceCommand(program: Command): void {
  const fence = withJson(inProject(program.command("fence")))
    .description("Say whether an executor may run a command. Runs nothing; exits 0 if allowed, 1 if denied")
    .argument("<command...>", "The shell command, in quotes, after --")
    .requiredOption("--step <step>", "Such as reproduce (read-only), fix (no test files) or guard")
    .option("--kind <kind>", "The kind of work: in a refactor, apply leaves the tests alone")
    .action(async (words, options) => (await import("../actions/fence.js")).showDecision(words, options));
  withExamples(fence, [
    "operator fence --step fix -- 'git push'",
    "operator fence --step reproduce -- 'npm test | tail'",
  ]);
}
