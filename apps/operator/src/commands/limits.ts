import { type Command, Option, withExamples } from "@pithead/cli-kit";
import { withJson } from "./options.js";

export function addLimitCommands(program: Command): void {
  const usage = withJson(program.command("usage"))
    .description("Show the 5-hour and weekly limits, and today's spend")
    .action(async (options) => (await import("../actions/usage.js")).usage(options));
  withExamples(usage, ["operator usage", "operator usage --json"]);

  const statusline = withJson(program.command("statusline"))
    .description("Show the limits in Claude Code's status line, which also keeps them fresh")
    .addOption(new Option("--install", "Add it to your settings. A status line that you have is kept"))
    .addOption(new Option("--uninstall", "Take it out, and put your own back").conflicts("install"))
    .addOption(new Option("--keep <command>", "Show this status line above ours").conflicts(["install", "uninstall"]))
    .action(async (options) =>
      options.install || options.uninstall
        ? (await import("../actions/statusline-setup.js")).setUpStatusLine(options)
        : (await import("../actions/statusline.js")).statusLine(options),
    );
  withExamples(statusline, ["operator statusline --install", "operator statusline --uninstall"]);

  const onOff = (flag: string, help: string): Option => new Option(`${flag} <state>`, help).choices(["on", "off"]);
  const cache = (role: string): Option =>
    new Option(`--${role}-cache <lifetime>`, `How long the ${role}'s prompt stays cached`).choices(["5m", "1h"]);
  const economy = withJson(program.command("economy"))
    .description("Show or change what each call carries, and how long it stays cached")
    .addOption(onOff("--mcp", "Start your own MCP servers for each executor"))
    .addOption(onOff("--personal-instructions", "Give each executor your personal CLAUDE.md"))
    .addOption(cache("operator"))
    .addOption(cache("executor"))
    .addOption(cache("spirit"))
    .option("--reset", "Go back to the defaults")
    .action(async (options) => (await import("../actions/economy.js")).economy(options));
  withExamples(economy, ["operator economy", "operator economy --operator-cache 1h", "operator economy --mcp on"]);
}
