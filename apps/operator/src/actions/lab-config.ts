import { createInterface } from "node:readline/promises";
import { formatTable, progress, report } from "@pithead/cli-kit";
import {
  detectCommands,
  LAB_KEYS,
  type LabConfig,
  labConfigFromAtlas,
  labKey,
  RUNNER_NAMES,
  requireSandbox,
  setLabKey,
} from "@pithead/operator-lab";
import { nextStep, type Project, requireAtlas, saveProject } from "@pithead/operator-loop";
import { PitheadError } from "@pithead/workspace-fs";
import { type CommonOptions, chosenProject, commandFor } from "../context.js";
import { describeNextStep, paragraphs } from "../text/words.js";

type ConfigOptions = CommonOptions & { fromAtlas?: boolean; detect?: boolean; yes?: boolean };

function shown(value: LabConfig[keyof LabConfig] = "(not set)"): string {
  if (typeof value !== "boolean") return String(value);
  return value ? "on" : "off";
}

const table = (lab: LabConfig, keys: readonly (keyof LabConfig)[]): string =>
  formatTable(keys.map((key) => [key, shown(lab[key])]));

async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((done) => terminal.once("close", () => done("")));
  const answer = await Promise.race([terminal.question(`${question} [y/N] `).catch(() => ""), closed]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

/** A model wrote these commands and they will run outside the sandbox, so a person sees them first. */
async function takeFromAtlas(project: Project, options: ConfigOptions): Promise<LabConfig> {
  const proposed = labConfigFromAtlas(requireAtlas(project));
  const keys = LAB_KEYS.filter((key) => key in proposed);
  const run = (rest: string): string => commandFor(project.project, `operator lab config ${rest}`);
  if (keys.length === 0) {
    throw new PitheadError("ATLAS_WITHOUT_LAB", `The atlas proposes no command. Run: ${run("test 'COMMAND {files}'")}`);
  }
  if (!options.yes) {
    progress(
      `The atlas proposes these. They will run on this machine, outside the sandbox.\n\n${table(proposed, keys)}\n\n`,
    );
    if (!process.stdin.isTTY || !(await confirm("Use them?"))) {
      throw new PitheadError("NOT_CONFIRMED", `Nothing was changed. To accept them, run: ${run("--from-atlas --yes")}`);
    }
  }
  return { ...project.settings.lab, ...proposed };
}

async function takeFromManifests({ project, settings }: Project): Promise<LabConfig> {
  const detected = await detectCommands({ root: settings.repo });
  if (!detected) {
    const command = commandFor(project, "operator lab config test 'COMMAND {files}'");
    const message = `No manifest in ${settings.repo} names ${RUNNER_NAMES.join(", ")}. Run: ${command}`;
    throw new PitheadError("NO_RUNNER", message);
  }
  const { runner: _runner, ...commands } = detected;
  return { ...settings.lab, ...commands };
}

export async function configure(
  name: string | undefined,
  value: string | undefined,
  options: ConfigOptions,
): Promise<void> {
  if (options.fromAtlas && name !== undefined) {
    throw new PitheadError("WRONG_USE", "Give --from-atlas or a key, not both. See: operator lab config --help");
  }
  if (options.detect && (options.fromAtlas || name !== undefined)) {
    throw new PitheadError("WRONG_USE", "Give --detect alone. See: operator lab config --help");
  }
  const changes = options.fromAtlas || options.detect || value !== undefined;
  if (changes && process.env.PITHEAD_ROLE) {
    throw new PitheadError(
      "LAB_IN_UNIT",
      "Only the owner changes the lab's commands. Ask for the change in your report.",
    );
  }
  const project = chosenProject(options);
  const key = name === undefined ? undefined : labKey(name);
  let { lab } = project.settings;
  if (options.fromAtlas) lab = await takeFromAtlas(project, options);
  if (options.detect) lab = await takeFromManifests(project);
  if (key && value !== undefined) lab = setLabKey(lab, key, value);
  if (key === "sandbox" && value !== undefined && lab.sandbox) await requireSandbox(process.env);
  if (changes) saveProject(project, { ...project.settings, lab });
  report(options, { lab }, () =>
    paragraphs(
      table(lab, key ? [key] : LAB_KEYS),
      options.fromAtlas && describeNextStep(nextStep(project.home, project.project)),
    ),
  );
}
