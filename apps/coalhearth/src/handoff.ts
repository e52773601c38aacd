import { print, printJson, progress, report, terminalSafe } from "@pithead/cli-kit";
import { type Candidate, handOff, listCandidates, showSession } from "@pithead/hearth-resume";
import { diagnose, findExecutables, thisMachine } from "@pithead/host-kit";
import { READERS as readers } from "@pithead/host-registry/transcripts";
import { cutText, oneLine, PitheadError } from "@pithead/workspace-fs";
import { runAttached } from "@pithead/workspace-fs/process";
import { journalHere, type ShowOptions } from "./actions.js";
import { candidateTable } from "./text/list.js";
import { describeTool, HOSTS } from "./tool.js";

export interface HandoffOptions extends ShowOptions {
  session?: string;
  print?: boolean;
  list?: boolean;
}

/** The command of an agent that would really be given the hand-over. */
async function commandOf(agent: string, dist: string): Promise<string> {
  const machine = thisMachine();
  const [diagnosis] = (await diagnose(describeTool(dist), HOSTS, { ...machine, names: [agent] })).hosts;
  const { id, name, executables = [] } = HOSTS.find((host) => host.id === diagnosis?.id) ?? {};
  const [command] = executables.flatMap((executable) => findExecutables(executable, machine));
  if (!command)
    throw new PitheadError("NO_AGENT", `${name} is not on PATH. Leave its name out, and start it yourself.`);
  if (diagnosis?.state === "not-installed") {
    throw new PitheadError(
      "NOT_WIRED",
      `${name} would not be given the hand-over. First run: coalhearth install ${id}`,
    );
  }
  // An agent that has still to trust the hooks asks for that as it starts.
  const problems = diagnosis?.findings.filter(({ level }) => level === "problem") ?? [];
  for (const { message } of problems) progress(terminalSafe(`${name} may not be given the hand-over: ${message}`));
  return command;
}

function announce({ session, hostName, goal }: Candidate): string {
  const about = goal ? `: ${cutText(oneLine(goal), 100)}` : ".";
  return terminalSafe(
    `Handing over ${session} (${hostName})${about}\nThe next agent that starts in this project gets it. Tell it to continue.`,
  );
}

export async function handoff([agent, ...args]: string[], options: HandoffOptions, dist: string): Promise<void> {
  if (agent !== undefined && (options.print || options.list || options.json)) {
    throw new PitheadError("USAGE", "--print, --list and --json start no agent. Leave its name out.");
  }
  const journal = await journalHere();
  if (options.list) return report(options, await listCandidates(journal, { readers }), candidateTable);
  if (!options.print && !journal.config.recovery.autoInjectPrompt) {
    throw new PitheadError(
      "MUTED",
      "recovery.autoInjectPrompt is off, so no agent would be told. Add --print, and paste that.",
    );
  }
  const command = agent === undefined ? undefined : await commandOf(agent, dist);
  const handed = await handOff(journal, { name: options.session, readers, offer: !options.print });
  if (options.print) {
    const shown = await showSession(journal, { name: handed.session, full: options.full, readers });
    return options.json ? printJson({ ...shown?.handoff, work: shown?.work }) : print(terminalSafe(shown?.block ?? ""));
  }
  if (!command) return report(options, handed, announce);
  progress(announce(handed));
  process.exitCode = await runAttached([command, ...args]);
}
