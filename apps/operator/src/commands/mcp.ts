import { type Command, numberOption, withExamples } from "@pithead/cli-kit";
import { inProject, onTicket, withJson } from "./options.js";

export function addMcpCommands(program: Command): void {
  const mcp = inProject(program.command("mcp"))
    .description("Serve tickets over MCP, so that your own session does each unit")
    .option(
      "--answer-within <seconds>",
      "A slower call tells the client to call again (default: 45)",
      numberOption({ above: 0, max: 3600 }),
    )
    .action(async (options) => (await import("../actions/mcp.js")).serve(options));
  withExamples(mcp, ["claude mcp add --scope user operator -- operator mcp"]);

  const abandon = withJson(onTicket(program.command("abandon")))
    .description("Take back the unit that a session holds. Its work is kept")
    .action(async (options) => (await import("../actions/abandon.js")).abandon(options));
  withExamples(abandon, ["operator abandon", "operator abandon -t T-1"]);
}
