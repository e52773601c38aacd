import type { ToolDescription } from "./description.js";
import { type FoundFiles, findFiles } from "./find-files.js";
import { type ConfigPlace, nearMissesIn } from "./locations.js";
import { type Merged, mergeConfig } from "./merge.js";
import { composeNotices } from "./notices.js";

export interface Resolution<Config> extends Merged<Config> {
  /** LEGACY, IGNORED and UNREADABLE lines, with the tool's prefix. */
  notices: string[];
}

/** Only the values: the cheap call, for a hook that runs on every step. No file can make it throw. */
export function readConfig<Config>(tool: ToolDescription<Config>, place: ConfigPlace): Config {
  const { global, project } = findFiles(tool.name, place);
  return mergeConfig(tool, global?.data, project?.data).config;
}

export function resolveFound<Config>(
  tool: ToolDescription<Config>,
  place: ConfigPlace,
  found: FoundFiles,
): Resolution<Config> {
  const nearMisses = found.levels.flatMap((level) => nearMissesIn(tool.name, level, place));
  const merged = mergeConfig(tool, found.global?.data, found.project?.data);
  return { ...merged, notices: composeNotices(tool, found, nearMisses, merged.sources) };
}

/** The values, where each came from, and the notices to show. No file can make it throw. */
export function resolveConfig<Config>(tool: ToolDescription<Config>, place: ConfigPlace): Resolution<Config> {
  return resolveFound(tool, place, findFiles(tool.name, place));
}
