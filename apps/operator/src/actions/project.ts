import { formatTable, report, terminalSafe } from "@pithead/cli-kit";
import { detectCommands } from "@pithead/operator-lab";
import { addProject, changeProject, listProjects, nextStep, operatorHome, saveProject } from "@pithead/operator-loop";
import { type CommonOptions, chosenProject } from "../context.js";
import { describeNextStep, paragraphs } from "../text/words.js";

export async function add(name: string, options: CommonOptions & { repo: string; trunk?: string }): Promise<void> {
  const home = operatorHome();
  const project = await addProject({ home, project: name }, options);
  const { runner, ...lab } = (await detectCommands({ root: project.settings.repo })) ?? {};
  const { settings } = saveProject(project, { ...project.settings, lab });
  const added = [
    `Added ${name}: ${settings.repo}. Tickets start from ${settings.trunk}.`,
    ...(runner ? [`Found ${runner}. The lab runs these, which \`operator lab config\` changes:`] : []),
    ...Object.entries(lab).map(([key, command]) => `  ${key}: ${command}`),
  ].join("\n");
  report(options, { name, settings }, () => paragraphs(terminalSafe(added), describeNextStep(nextStep(home, name))));
}

export function list(options: CommonOptions): void {
  const home = operatorHome();
  const projects = listProjects(home);
  const rows = projects.map(({ name, settings, hasAtlas }) =>
    settings
      ? [name, settings.repo, settings.trunk, hasAtlas ? "yes" : "no", settings.lab.test ?? "none"]
      : [name, "damaged. See: operator doctor"],
  );
  const header = ["Project", "Repository", "Trunk", "Atlas", "Test command"];
  report(options, { projects }, () =>
    rows.length > 0 ? formatTable(rows, { header }) : describeNextStep(nextStep(home)),
  );
}

export async function set(name: string, values: string[], options: CommonOptions): Promise<void> {
  const { project, key } = await changeProject(chosenProject(options), name, values);
  const { settings } = project;
  report(options, { name: project.project, settings }, () => terminalSafe(`${key} = ${JSON.stringify(settings[key])}`));
}
