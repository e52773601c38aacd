import {
  installStatusLine,
  type StatusLineChange,
  uninstallStatusLine,
} from "@pithead/adapter-claude-code/status-line";
import { progress, report, terminalSafe } from "@pithead/cli-kit";
import { findExecutables, type Machine, thisMachine } from "@pithead/host-kit";
import { realPath } from "@pithead/workspace-fs";
import { operatorCommand } from "../bundle.js";

/** A package manager's link to Node outlives an upgrade. The versioned path behind it does not. */
function lastingCommand(machine: Machine): string[] {
  const [node, main] = operatorCommand();
  return [findExecutables("node", machine).find((link) => realPath(link) === realPath(node)) ?? node, main];
}

function describeInstall({ path, changed, kept }: StatusLineChange): string {
  return [
    changed ? `The status line is installed in ${path}.` : `The status line is already in ${path}.`,
    ...(kept ? [`Your own still runs, and is shown above it: ${kept}`] : []),
    "To undo this, run: operator statusline --uninstall",
  ].join("\n");
}

function describeUninstall({ path, changed, kept }: StatusLineChange): string {
  if (!changed) return `The operator's status line is not in ${path}. Nothing was changed.`;
  return `The status line is removed from ${path}.${kept ? `\nYour own is back: ${kept}` : ""}`;
}

export function setUpStatusLine(options: { install?: boolean; json?: boolean }): void {
  const machine = thisMachine();
  const change = (options.install ? installStatusLine : uninstallStatusLine)(machine, lastingCommand(machine));
  report(options, change, () => terminalSafe((options.install ? describeInstall : describeUninstall)(change)));
  for (const warning of change.warnings) progress(`warning: ${terminalSafe(warning)}`);
}
