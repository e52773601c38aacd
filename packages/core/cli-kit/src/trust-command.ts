import type { Agent } from "@pithead/agent-kit";
import { Argument, type Command } from "commander";
import { report, terminalSafe } from "./output.js";
import { withExamples } from "./program.js";

export interface TrustOptions<Id extends string> {
  agents: readonly Id[];
  load(id: Id): Promise<Agent>;
  /** The checkout that the command's flags pick. */
  project(flags: { project?: string }): Promise<string>;
}

/** The trust is kept for the user, not for the tool, so saying it to one tool says it to all. */
export function addTrustCommand<Id extends string>(
  program: Command,
  { agents, load, project }: TrustOptions<Id>,
): Command {
  const command = program
    .command("trust-provider")
    .description("Let an agent use the endpoint or key that this project's own settings name")
    .addArgument(new Argument("<agent>", "Whose settings to trust").choices(agents))
    .option("--json", "Print JSON")
    .action(async (id: Id, flags) => {
      const { describeProvider, trustProvider } = await import("@pithead/agent-kit");
      const [agent, root] = await Promise.all([load(id), project(flags)]);
      const provider = trustProvider(agent, root);
      const result = {
        agent: id,
        project: root,
        files: provider?.files ?? [],
        settings: Object.keys(provider?.settings ?? {}),
      };
      report(flags, result, () =>
        terminalSafe(
          provider
            ? `Trusted, until they change: ${describeProvider(provider)}.`
            : `${root} chooses no account of its own for ${agent.name}, so there is nothing to trust.`,
        ),
      );
    });
  withExamples(command, [`${program.name()} trust-provider ${agents[0]}`]);
  return command;
}
