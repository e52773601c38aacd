import { distance } from "fastest-levenshtein";
import type { ToolDescription } from "./description.js";
import { isUnsafeName } from "./json-object.js";

export interface KeyAddress<Key> {
  key: Key;
  /** The way to the value in a file. */
  path: string[];
  /** Set when the name is that of a table's entry, which may itself hold dots. */
  entry?: string;
}

export function findKey<Key extends { table?: true }>(
  keys: Readonly<Record<string, Key>>,
  name: string,
): KeyAddress<Key> | undefined {
  for (const [keyName, key] of Object.entries(keys)) {
    if (name === keyName) return { key, path: name.split(".") };
    const entry = key.table && name.startsWith(`${keyName}.`) ? name.slice(keyName.length + 1) : "";
    if (entry && !isUnsafeName(entry)) return { key, path: [...keyName.split("."), entry], entry };
  }
  return undefined;
}

/** The real key that `name` most resembles. A right name in the wrong group counts as close. */
export function nearestKey(tool: ToolDescription, name: string): string {
  const typed = name.slice(0, 100).toLowerCase();
  const leaf = (dotted: string): string => dotted.slice(dotted.lastIndexOf(".") + 1);
  const gap = (key: string): number =>
    Math.min(distance(typed, key.toLowerCase()), distance(leaf(typed), leaf(key).toLowerCase()) + 1);
  return Object.keys(tool.keys).reduce((best, key) => (gap(key) < gap(best) ? key : best));
}
