import { errorMessage, isPitheadError } from "@pithead/workspace-fs";
import { atlasQuestions, readAtlas } from "../atlas/document.js";
import type { ProjectSettings } from "../records/project.js";
import { openProject, projectNames } from "../store/projects.js";
import { ticketInUse } from "../store/tickets.js";

export interface ProjectSummary {
  name: string;
  /** Absent when the project is damaged. */
  settings?: ProjectSettings;
  problem?: string;
  hasAtlas: boolean;
  openQuestions: number;
  ticketInUse?: string;
}

export function summarizeProject(home: string, name: string): ProjectSummary {
  try {
    const project = openProject({ home, project: name });
    const atlas = readAtlas(project);
    const openQuestions = atlasQuestions(atlas ?? "").filter(({ answer }) => !answer).length;
    const { settings } = project;
    return { name, settings, hasAtlas: atlas !== undefined, openQuestions, ticketInUse: ticketInUse(project) };
  } catch (error) {
    if (!isPitheadError(error)) throw error;
    return { name, problem: errorMessage(error), hasAtlas: false, openQuestions: 0 };
  }
}

export function listProjects(home: string): ProjectSummary[] {
  return projectNames(home).map((name) => summarizeProject(home, name));
}
