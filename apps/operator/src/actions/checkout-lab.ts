import { join } from "node:path";
import { interruptSignal, progress, terminalSafe } from "@pithead/cli-kit";
import { type Lab, type LabOptions, openLab, setLabKey } from "@pithead/operator-lab";
import { repositoryRoot } from "@pithead/operator-loop";
import { withoutForgeTokens } from "@pithead/operator-loop/internal";
import { operatorHome, projectHolding, projectNames } from "@pithead/operator-loop/read";
import { PitheadError, shortHash } from "@pithead/workspace-fs";
import { type CommonOptions, chosenProject } from "../context.js";

export const checkoutLabState = (root: string): string => join(operatorHome(), "lab", shortHash(root));

interface LabSettings {
  lab: LabOptions["config"];
  copy?: readonly string[];
}

/** A person's lab. Its server outlives the command, and its records are apart from any ticket's. */
export function labAt(root: string, { lab: config, copy }: LabSettings): Lab {
  return openLab({
    root,
    env: withoutForgeTokens(process.env),
    config,
    copy,
    stateDirectory: checkoutLabState(root),
    keepServer: true,
    signal: interruptSignal(),
    onProgress: progress,
  });
}

/** The lab of the checkout or worktree that this folder is in; from elsewhere, that of the project's own checkout. */
export async function chosenLab(options: CommonOptions & { test?: string }): Promise<Lab> {
  const here = projectHolding(operatorHome(), process.cwd());
  const withTest = (settings: LabSettings): LabSettings =>
    options.test === undefined ? settings : { ...settings, lab: setLabKey(settings.lab, "test", options.test) };
  if (!here && options.project === undefined) {
    if (options.test !== undefined) return labAt(await repositoryRoot("."), withTest({ lab: {} }));
    if (projectNames(operatorHome()).length === 0) {
      const message =
        "There is no project yet. Run `operator project add NAME --repo .`, or name a test command: operator lab ab --test 'npm test'";
      throw new PitheadError("NO_PROJECT", message);
    }
  }
  const { project, settings } = chosenProject(options);
  if (here?.project === project) return labAt(await repositoryRoot("."), withTest(settings));
  progress(terminalSafe(`In ${settings.repo}`));
  return labAt(settings.repo, withTest(settings));
}
