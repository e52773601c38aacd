import type { UpdateCheck } from "@pithead/config-resolver/update";
import type { Command } from "commander";
import { EXIT } from "./failure.js";
import { interruptSignal } from "./interrupt.js";
import { report, terminalSafe } from "./output.js";
import { withExamples } from "./program.js";

export interface UpdateCommandOptions {
  /** Default: `@pithead/<the program's name>`. */
  packageName?: string;
  /** Commands to run after the new version is installed, such as `coalhearth install`. */
  afterInstall?: readonly string[];
}

function describeCheck(name: string, check: UpdateCheck & { install: readonly string[] }): string {
  const { packageName, version } = check;
  switch (check.status) {
    case "available":
      return [`${name} ${check.latest} is available; you have ${version}. To install it:`, ...check.install].join(
        "\n  ",
      );
    case "current":
      return `${name} ${version} is up to date (the newest published is ${check.latest}).`;
    case "unpublished":
      return `${packageName} is not published on the npm registry. You have ${version}; update it from where you got it.`;
    case "offline":
      return `The npm registry cannot be reached (${check.reason}): you seem to be offline. Run ${name} update again later.`;
    case "failed":
      return `The update check failed: ${check.reason}\nFor more, run: npm view ${packageName} version`;
  }
}

/** Adds `update`, which asks npm for the newest version and installs nothing. It exits 1 when it gets no answer. */
export function addUpdateCommand(program: Command, settings: UpdateCommandOptions = {}): Command {
  const name = program.name();
  const { packageName = `@pithead/${name}`, afterInstall = [] } = settings;
  const command = program
    .command("update")
    .description("Ask npm for the newest version, and show how to install it")
    .option("--json", "Report as JSON")
    .action(async (options: { json?: boolean }) => {
      const { checkForUpdate } = await import("@pithead/config-resolver/update");
      const version = program.version() ?? "";
      const check = await checkForUpdate({ name, packageName, version, signal: interruptSignal() });
      const install =
        check.status === "available" ? [`npm install --global ${packageName}@${check.latest}`, ...afterInstall] : [];
      report(options, { ...check, install }, (result) => terminalSafe(describeCheck(name, result)));
      if ("reason" in check) process.exitCode = EXIT.failed;
    });
  return withExamples(command, [`${name} update`, `${name} update --json`]);
}
