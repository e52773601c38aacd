import { mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { progress, report, terminalSafe } from "@pithead/cli-kit";
import { operatorHome } from "@pithead/operator-loop/read";
import { exportWorkLog, isFreeForExport } from "@pithead/worklog";
import { PitheadError, statOrUndefined, writeFileAtomic } from "@pithead/workspace-fs";
import { workingEnv } from "../agent.js";
import { bundlePath } from "../bundle.js";
import { type CommonOptions, chosenProject } from "../context.js";

export async function log(flags: CommonOptions & { out?: string; force?: boolean }): Promise<void> {
  const home = operatorHome();
  const project = flags.project === undefined ? undefined : chosenProject(flags).project;
  // Not in this folder by default: a stray file would make the user's checkout unclean.
  const { out = `${home}/` } = flags;
  const isFolder = /[/\\]$/.test(out) || statOrUndefined(out)?.isDirectory();
  const path = resolve(isFolder ? join(out, "work-log.html") : out);
  if (!flags.force && !isFreeForExport(path)) {
    throw new PitheadError("FILE_EXISTS", `${path} is not a saved work log. Name another file, or add --force.`);
  }
  const { html, tickets } = await exportWorkLog({
    home,
    project,
    pageFolder: bundlePath("worklog"),
    env: workingEnv(),
  });
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileAtomic(path, html);
  report(flags, { path, tickets }, () => terminalSafe(path));
  if (!flags.json) progress("Open that file in a browser. It holds prompts and diffs, so read it before you share it.");
}
