import type { Scratch } from "@pithead/test-kit";
import { outputOf } from "../run.js";

interface Help {
  commands: string[];
  /** Each flag, and each key that the command takes as an argument. */
  words: string[];
}

/** Reads commander's help: under a heading, each term is indented by two spaces and ends at the next two. */
export function parseHelp(text: string): Help {
  const help: Help = { commands: [], words: [] };
  const takesCommands = /^Usage: .*\[command\]/.test(text);
  for (const section of text.split("\n\n")) {
    const heading = /^(.*):\n/.exec(section)?.[1];
    if (heading === undefined || heading === "Examples" || heading === "Arguments") continue;
    for (const [, term = ""] of section.matchAll(/^ {2}(\S+(?: \S+)*)/gm)) {
      const name = term.split(" ")[0] ?? "";
      if (term.startsWith("-")) help.words.push(...(term.match(/(?<=^|, )-[^\s,]+/g) ?? []));
      else if (heading === "Keys") help.words.push(name);
      else if (takesCommands && name !== "help") help.commands.push(name);
    }
  }
  return help;
}

/** Every command and flag that `--help` shows, from `path` down. */
export async function listCommands(main: string, path: readonly string[], scratch: Scratch): Promise<string[]> {
  const place = { cwd: scratch.project, env: scratch.env };
  const { commands, words } = parseHelp(await outputOf([process.execPath, main, ...path.slice(1), "--help"], place));
  const below = await Promise.all(commands.map((command) => listCommands(main, [...path, command], scratch)));
  const flags = words.filter((word) => word !== "-h" && word !== "--help");
  return [path.join(" "), ...flags.map((word) => [...path, word].join(" ")), ...below.flat()];
}
