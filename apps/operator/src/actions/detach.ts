import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { report, terminalSafe } from "@pithead/cli-kit";
import { checkRepository, type Project, projectPath, refuseNestedRun, type TicketRef } from "@pithead/operator-loop";
import { requireAgent } from "../agent.js";
import { operatorCommand } from "../bundle.js";
import { suggest } from "../text/words.js";
import type { RunFlags } from "./run.js";

/** Starts the same run in the background. What would stop it at once is checked here, where the user can see it. */
export async function detach(project: Project, ticket: TicketRef | undefined, flags: RunFlags): Promise<void> {
  refuseNestedRun(process.env);
  await Promise.all([checkRepository(project), requireAgent()]);
  const [node, main] = operatorCommand();
  const args = [
    ...["run", `--project=${project.project}`, `--units=${flags.units}`],
    ticket ? `--ticket=${ticket.id}` : `--parallel=${flags.parallel ?? 1}`,
    ...(flags.maxCost ? [`--max-cost=${flags.maxCost.toFixed(8)}`] : []),
    ...(flags.wait ? ["--wait"] : []),
  ];
  const log = projectPath(project, "run.log");
  const output = openSync(log, "a", 0o600);
  const child = spawn(node, [main, ...args], { detached: true, stdio: ["ignore", output, output], windowsHide: true });
  await once(child, "spawn").finally(() => closeSync(output));
  child.unref();
  report(flags, { pid: child.pid, log }, () =>
    [
      terminalSafe(`Running in the background, with the output in ${log}`),
      suggest(project.project, "operator status", "To watch"),
      suggest(project.project, "operator stop", "To end it"),
    ].join("\n"),
  );
}
