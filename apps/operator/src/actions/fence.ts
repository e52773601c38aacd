import { join } from "node:path";
import { EXIT, paint, report, terminalSafe } from "@pithead/cli-kit";
import { createPolicy, decide } from "@pithead/operator-fence";
import { fenceWrites, moveNamed } from "@pithead/operator-loop";
import { shellQuote } from "@pithead/workspace-fs";
import { type CommonOptions, chosenProject } from "../context.js";
import { labAt } from "./checkout-lab.js";

export function showDecision(words: string[], options: CommonOptions & { step: string; kind?: string }): void {
  const writes = fenceWrites(moveNamed(options.step, options.kind), false);
  const { home, project, settings } = chosenProject(options);
  const policy = createPolicy({
    step: options.step,
    writes,
    workspace: settings.repo,
    scratch: join(home, "scratch", project),
    hidden: [home],
    networkCommands: settings.networkCommands,
    server: labAt(settings.repo, settings).server()?.url,
  });
  const command = words.length === 1 ? words.join("") : words.map((word) => shellQuote(word, "linux")).join(" ");
  const decision = decide(policy, { kind: "shell", command });
  report(options, decision, () =>
    decision.allowed
      ? paint("green", "Allowed.")
      : `${paint("red", `Denied (${decision.rule}).`)} ${terminalSafe(decision.reason)}`,
  );
  if (!decision.allowed) process.exitCode = EXIT.failed;
}
