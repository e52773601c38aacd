import { isJsonObject } from "@pithead/workspace-fs";
import type { ConfigFile } from "./config-file.js";
import type { ToolDescription } from "./description.js";
import { findFiles } from "./find-files.js";
import { isUnsafeName, type JsonObject, valueAt } from "./json-object.js";
import { findKey, nearestKey } from "./key-names.js";
import { type ConfigPlace, candidatesIn, isDirectory, searchLevels } from "./locations.js";
import type { KeySource } from "./merge.js";
import { resolveFound } from "./resolve.js";

export interface UnknownKey {
  key: string;
  path: string;
  /** The same as `key` when a file spells out the dots in place of nesting. */
  nearest: string;
}

export interface Explanation<Config> {
  config: Config;
  /** `path` is the file that the value came from. */
  sources: Record<string, KeySource & { value?: unknown; path?: string }>;
  notices: string[];
  /** Config files that exist, but lose to the project file. */
  shadowed: string[];
  /** At most 100 of each file. */
  unknownKeys: UnknownKey[];
}

const MAX_UNKNOWN_KEYS = 100;

function unknownNames(keys: readonly string[], data: JsonObject, prefix: string): string[] {
  return Object.entries(data).flatMap(([name, value]) => {
    const dotted = prefix + name;
    if (dotted === "$schema" || isUnsafeName(name)) return [];
    if (name.includes(".")) return [dotted];
    if (keys.includes(dotted)) return [];
    if (!keys.some((key) => key.startsWith(`${dotted}.`))) return [dotted];
    return isJsonObject(value) ? unknownNames(keys, value, `${dotted}.`) : [];
  });
}

function unknownKeysIn(tool: ToolDescription, file: ConfigFile | undefined): UnknownKey[] {
  if (!file?.data) return [];
  const names = unknownNames(Object.keys(tool.keys), file.data, "").slice(0, MAX_UNKNOWN_KEYS);
  return names.map((key) => ({ key, path: file.path, nearest: nearestKey(tool, key) }));
}

/** Why each key has its value, and what in the user's files has no effect. */
export function explainConfig<Config>(tool: ToolDescription<Config>, place: ConfigPlace): Explanation<Config> {
  const found = findFiles(tool.name, place);
  const { config, sources, notices } = resolveFound(tool, place, found);
  const explained = Object.entries(sources).map(([name, source]) => {
    const value = valueAt(config, findKey(tool.keys, name)?.path ?? [name]);
    return [name, { value, ...source, path: source.source === "default" ? undefined : found[source.source]?.path }];
  });
  const shadowed = searchLevels(place)
    .flatMap((level) => candidatesIn(tool.name, level, place).map(({ path }) => path))
    .filter((path) => path !== found.project?.path && !isDirectory(path));
  const unknownKeys = [found.global, found.project].flatMap((file) => unknownKeysIn(tool, file));
  return { config, sources: Object.fromEntries(explained), notices, shadowed, unknownKeys };
}
