import { type Command, integerOption, numberOption, Option, withExamples } from "@pithead/cli-kit";
import { AGENT_IDS, type AgentId } from "@pithead/host-registry/agents";

export interface Flags {
  json?: boolean;
  run?: string;
  agent?: AgentId;
  workerCommand?: string;
  workerTimeout?: number;
  maxCost?: number;
  gate?: string;
  gateTimeout?: number;
  gateStartsRed?: boolean;
  check?: string;
  format?: string;
  repairs?: number;
  sample?: number;
}

const seconds = numberOption({ above: 0, max: 86_400 });

const OPTIONS = {
  run: () => new Option("--run <id>", "Which run (default: the latest)"),
  agent: () =>
    new Option("--agent <id>", "The CLI that does the work (default: the first one installed)")
      .choices(AGENT_IDS)
      .conflicts("workerCommand"),
  workerCommand: () =>
    new Option(
      "--worker-command <cmd>",
      "Any other worker: the prompt on stdin, the order's JSON in the file $COALFACE_ORDER, the reply on stdout",
    ),
  workerTimeout: () => new Option("--worker-timeout <seconds>", "For one reply (default: 600)").argParser(seconds),
  maxCost: () =>
    new Option("--max-cost <usd>", "Pause before spending more (default: what one agent would cost)").argParser(
      numberOption({ above: 0 }),
    ),
  gate: () => new Option("--gate <cmd>", "A command that must exit 0 after the edits, or they are rolled back"),
  gateTimeout: () =>
    new Option("--gate-timeout <seconds>", "For one run of the gate (default: 600)").argParser(seconds),
  gateStartsRed: () => new Option("--gate-starts-red", "Go on although the gate is red: turning it green is the job"),
  check: () =>
    new Option(
      "--check <cmd>",
      "A quick check of each edited {file}, or of all {files}; its errors go back to a worker",
    ),
  format: () => new Option("--format <cmd>", "A formatter, run first on {file} or {files}; its changes roll back too"),
  repairs: () =>
    new Option("--repairs <n>", "How often a file may go back to a worker with its error (default: 2)").argParser(
      integerOption({ min: 0 }),
    ),
  sample: () =>
    new Option(
      "--sample <files>",
      "Do a spread of so many files, then show their diff and the cost of the rest",
    ).argParser(integerOption({ min: 1 })),
  json: () => new Option("--json", "Report as JSON"),
} satisfies Record<keyof Flags, () => Option>;

/** Gives a command some of the shared flags, `--json`, and its examples. */
export function withFlags(command: Command, names: readonly (keyof Flags)[], examples: readonly string[]): Command {
  for (const name of [...names, "json"] as const) command.addOption(OPTIONS[name]());
  return withExamples(
    command,
    examples.map((args) => `coalface ${command.name()} ${args}`.trim()),
  );
}
