import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { gitDirectories, isPitheadError, PitheadError, realPath, relativeInside } from "@pithead/workspace-fs";
import { type Installation, installationSchema, type ProjectSettings, projectSchema } from "../records/project.js";
import { describeIssue, listFolder, readJson, writeJson } from "./files.js";
import { isValidName, type ProjectRef, projectPath } from "./paths.js";

export interface Project extends ProjectRef {
  settings: ProjectSettings;
}

export function readInstallation(home: string): Installation | undefined {
  return readJson(join(home, "installation.json"), installationSchema);
}

export function saveInstallation(home: string, programs: Omit<Installation, "version">): void {
  writeJson(join(home, "installation.json"), { version: 1, ...programs });
}

export function projectNames(home: string): string[] {
  return listFolder(join(home, "projects"))
    .filter((project) => isValidName(project) && existsSync(projectPath({ home, project }, "project.json")))
    .sort();
}

export function openProject({ home, project }: ProjectRef): Project {
  const settings = readJson(projectPath({ home, project }, "project.json"), projectSchema);
  if (settings) return { home, project, settings };
  const known = projectNames(home);
  const others = known.length > 0 ? `Choose one of ${known.join(", ")}, or add it` : "Add it";
  throw new PitheadError(
    "UNKNOWN_PROJECT",
    `There is no project "${project}". ${others} with: operator project add ${project} --repo PATH`,
  );
}

export function saveProject(ref: ProjectRef, settings: Partial<Record<keyof ProjectSettings, unknown>>): Project {
  const parsed = projectSchema.safeParse(settings);
  if (!parsed.success) {
    const message = `That setting is not valid (${describeIssue(parsed.error)}). See: operator project set --help`;
    throw new PitheadError("BAD_SETTING", message);
  }
  writeJson(projectPath(ref, "project.json"), parsed.data);
  return { home: ref.home, project: ref.project, settings: parsed.data };
}

/** Every project whose settings can be read. */
export function readableProjects(home: string): Project[] {
  return projectNames(home).flatMap((project) => {
    try {
      return [openProject({ home, project })];
    } catch (error) {
      if (isPitheadError(error)) return [];
      throw error;
    }
  });
}

/** The checkout that `folder` is in. A linked worktree, such as a ticket's, counts as its main checkout too. */
function checkoutsAround(folder: string): string[] {
  if (existsSync(join(folder, ".git"))) return [folder, dirname(gitDirectories(folder).common)];
  return dirname(folder) === folder ? [] : checkoutsAround(dirname(folder));
}

export function projectHolding(home: string, cwd: string): Project | undefined {
  const deepestFirst = readableProjects(home).sort((a, b) => b.settings.repo.length - a.settings.repo.length);
  const holding = (folder: string): Project | undefined =>
    deepestFirst.find(({ settings }) => relativeInside(settings.repo, folder) !== undefined);
  const here = realPath(cwd);
  return [here, ...checkoutsAround(here)].map(holding).find(Boolean);
}

/** The project named, else the one that holds `cwd`, else the only one. */
export function findProject(home: string, { name, cwd }: { name?: string; cwd: string }): Project {
  if (name !== undefined) return openProject({ home, project: name });
  const holding = projectHolding(home, cwd);
  if (holding) return holding;
  const [only, ...others] = projectNames(home);
  if (only && others.length === 0) return openProject({ home, project: only });
  const message = only
    ? `This folder is in none of your projects. Name one with -p: ${[only, ...others].join(", ")}`
    : "There is no project yet. In your repository, run: operator project add NAME --repo .";
  throw new PitheadError("NO_PROJECT", message);
}
