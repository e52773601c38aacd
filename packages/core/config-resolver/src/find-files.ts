import { existsSync } from "node:fs";
import { type ConfigFile, readConfigFile } from "./config-file.js";
import { type Candidate, type ConfigPlace, candidatesIn, globalConfigPath, searchLevels } from "./locations.js";

export interface FoundFiles {
  global?: ConfigFile;
  project?: ConfigFile & Candidate;
  /** Directories at config paths, which were stepped over. */
  directories: ConfigFile[];
  /** The levels visited, the project file's own included. */
  levels: string[];
}

export function findFiles(name: string, place: ConfigPlace): FoundFiles {
  const globalPath = globalConfigPath(name, place.env);
  const found: FoundFiles = { directories: [], levels: [] };
  if (existsSync(globalPath)) found.global = readConfigFile(globalPath);
  for (const level of searchLevels(place)) {
    found.levels.push(level);
    for (const candidate of candidatesIn(name, level, place)) {
      const file = readConfigFile(candidate.path);
      if (file.problem !== "a directory") return { ...found, project: { ...candidate, ...file } };
      found.directories.push(file);
    }
  }
  return found;
}
