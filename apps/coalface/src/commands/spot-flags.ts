import { type Command, integerOption, Option } from "@pithead/cli-kit";

const lines = integerOption({ min: 0 });
const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The flags that say where a job's work is and what its workers see. */
export function withSpotFlags(command: Command): Command {
  return command
    .addOption(new Option("--find <text>", "Each line that holds this text is a spot").conflicts(["regex", "pattern"]))
    .addOption(
      new Option("--regex <re>", "Each match of this JavaScript regular expression is a spot").conflicts("pattern"),
    )
    .option("--multiline", "Let --regex span lines; a \\n in it does that too")
    .option("--pattern <code>", "Each match by syntax tree is a spot, as in 'fetch($URL, $$$REST)'; needs ast-grep")
    .option(
      "--each-file <glob>",
      "Each of these files is one spot; with a search, each that matches (repeatable)",
      repeated,
    )
    .option("--spots-from <file>", "Spots from tsc, ESLint, Ruff, SARIF or file:line: lines; - for stdin")
    .option("--word", "Match whole words only")
    .option(
      "--glob <glob>",
      "Search only these paths, from the project's root; a leading ! leaves paths out (repeatable)",
      repeated,
    )
    .option("--replace <text>", "Replace each match, without any worker; $1 is a regex's group, $URL a pattern's")
    .option("--move-to <path>", "Move each file with a spot, as in {dir}/{name}.ts; without a task, do only that")
    .option(
      "--context <file>",
      "A file or glob for every worker to read; {dir}/{name}.css is one per file (repeatable)",
      repeated,
    )
    .option("--no-conventions", "Do not show workers the project's AGENTS.md or CLAUDE.md")
    .option("--reach <lines>", 'How many lines either side of a spot may be edited, or "file" (default: 3)', (text) =>
      text === "file" ? text : lines(text),
    )
    .option("--allow-shrink", "Accept a rewrite that drops much of a file");
}
