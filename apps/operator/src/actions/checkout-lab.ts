import { join } from "node:path";
import { interruptSignal, progress, terminalSafe } from "@pithead/cli-kit";
import { detectCommands, type Lab, type LabConfig, openLab, RUNNER_NAMES, setLabKey } from "@pithead/operator-lab";
import { diffTrees, hashTree } from "@pithead/operator-lab/git";
import { repositoryRoot } from "@pithead/operator-loop";
import { withoutForgeTokens } from "@pithead/operator-loop/internal";
import { operatorHome, projectHolding, projectNames } from "@pithead/operator-loop/read";
import { isPitheadError, PitheadError, shortHash } from "@pithead/workspace-fs";
import { type CommonOptions, chosenProject } from "../context.js";

export const checkoutLabState = (root: string): string => join(operatorHome(), "lab", shortHash(root));

interface LabSettings {
  lab: LabConfig;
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

/** The commands that the manifests call for. In a repository of several languages, the changed files decide. */
async function detectedConfig(root: string, base: string = "HEAD"): Promise<LabConfig | undefined> {
  const checkout = { root };
  // The lab itself says what is wrong with a base.
  const changes = base.startsWith("-") ? [] : await diffTrees(checkout, base, await hashTree(checkout)).catch(() => []);
  const detected = await detectCommands(
    checkout,
    changes.map(({ path }) => path),
  );
  if (!detected) return undefined;
  const { runner, ...config } = detected;
  progress(terminalSafe(`Found ${runner}: ${config.test}`));
  return config;
}

async function rootOfThisFolder(): Promise<string | undefined> {
  try {
    return await repositoryRoot(".");
  } catch (error) {
    if (isPitheadError(error)) return undefined;
    throw error;
  }
}

/**
 * The lab of the checkout or worktree that this folder is in; from elsewhere, that of the project's own checkout.
 * A repository that is no project's gets the commands that its manifests call for, and so does an A/B that has none.
 */
export async function chosenLab(verb: string, options: CommonOptions & { test?: string; base?: string }): Promise<Lab> {
  const here = projectHolding(operatorHome(), process.cwd());
  const withTest = (settings: LabSettings): LabSettings =>
    options.test === undefined ? settings : { ...settings, lab: setLabKey(settings.lab, "test", options.test) };
  if (!here && options.project === undefined) {
    if (options.test !== undefined) return labAt(await repositoryRoot("."), withTest({ lab: {} }));
    const root = ["ab", "gate", "status"].includes(verb) ? await rootOfThisFolder() : undefined;
    const detected = root && (await detectedConfig(root, options.base));
    if (detected) return labAt(root, { lab: detected });
    if (projectNames(operatorHome()).length === 0) {
      const undetected = root ? `, and no manifest here names ${RUNNER_NAMES.join(", ")}` : "";
      const message = `There is no project yet${undetected}. Run \`operator project add NAME --repo .\`, or name a test command: operator lab ab --test 'npm test'`;
      throw new PitheadError("NO_PROJECT", message);
    }
  }
  const { project, settings } = chosenProject(options);
  const root = here?.project === project ? await repositoryRoot(".") : settings.repo;
  if (here?.project !== project) progress(terminalSafe(`In ${root}`));
  const chosen = withTest(settings);
  const detected = verb === "ab" && !chosen.lab.test ? await detectedConfig(root, options.base) : undefined;
  return labAt(root, { ...chosen, lab: { ...detected, ...chosen.lab } });
}
