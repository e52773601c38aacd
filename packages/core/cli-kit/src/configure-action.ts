import { configure, explainConfig, keyFacts } from "@pithead/config-resolver/configure";
import type { Tool, ToolKey } from "@pithead/config-resolver/define";
import { PitheadError } from "@pithead/workspace-fs";
import { type Command, InvalidArgumentError, Option } from "commander";
import { describeChange, describeExplanation } from "./configure-text.js";
import { progress, report, terminalSafe } from "./output.js";
import { withExamples } from "./program.js";

interface ConfigureOptions {
  global?: boolean;
  unset?: string[];
  explain?: boolean;
  json?: boolean;
}

function keyOption(name: string, key: ToolKey): Option {
  const oneEntry = key.table ? `Set one entry with --${name}.NAME.` : "";
  return new Option(`--${name} <value>`, [key.help, keyFacts(key), oneEntry].filter(Boolean).join(" "));
}

/** A table's entries have names of the user's choosing, so their flags come from the command line itself. */
function entryOptions(tool: Tool, args: readonly string[]): Option[] {
  const tables = Object.keys(tool.keys).filter((name) => tool.keys[name]?.table);
  const flags = new Set(args.flatMap((arg) => /^--[^\s=,|<[]+(?==|$)/.exec(arg) ?? []));
  return [...flags]
    .filter((flag) => tables.some((table) => flag.startsWith(`--${table}.`)))
    .map((flag) => new Option(`${flag} <value>`).hideHelp());
}

function examples({ name, keys }: Tool): string[] {
  const [keyName, key] = Object.entries(keys).find(([, { choices, table }]) => choices && !table) ?? [];
  const setting = `--${keyName ?? "KEY"} ${key?.choices?.find((choice) => choice !== key.default) ?? "VALUE"}`;
  return [setting, `--global ${setting}`, `--unset ${keyName ?? "KEY"}`, "--explain"].map(
    (args) => `${name} configure ${args}`,
  );
}

function run(tool: Tool, set: Record<string, string>, options: ConfigureOptions): void {
  const place = { cwd: process.cwd() };
  const changes = Object.keys(set).length > 0 || options.unset !== undefined;
  if (changes === Boolean(options.explain)) {
    const cause = changes ? "--explain changes nothing: run it by itself." : "Name a key to change, or add --explain.";
    throw new PitheadError("USAGE", `${cause} For every key, run: ${tool.name} configure --help`);
  }
  if (options.explain) {
    report(options, explainConfig(tool, place), describeExplanation);
    return;
  }
  const result = configure(tool, place, { set, unset: options.unset, global: options.global });
  report(options, result, describeChange);
  for (const warning of result.warnings) progress(`warning: ${terminalSafe(warning)}`);
}

/** Gives `command` a flag for each of the tool's keys, and its action. */
export function prepareConfigure(command: Command, tool: Tool, args: readonly string[]): void {
  const set: Record<string, string> = {};
  command
    .option("--global", "Write the global file, for every project")
    .option("--unset <key>", "Remove a key from the file (repeatable)", (key, keys: string[] = []) => [...keys, key])
    .option("--explain", "List each value with its source, and what in your files has no effect")
    .option("--json", "Report as JSON")
    .action((options: ConfigureOptions) => run(tool, set, options));
  const keyOptions = Object.entries(tool.keys).map(([name, key]) => keyOption(name, key));
  for (const option of [...keyOptions, ...entryOptions(tool, args)]) {
    option.helpGroup("Keys:").argParser((value) => {
      // Commander takes whatever follows as the value, even the next flag.
      if (value.startsWith("--")) throw new InvalidArgumentError("It needs a value before the next flag.");
      set[option.name()] = value;
    });
    command.addOption(option);
  }
  withExamples(command, examples(tool));
}
