import { isJsonObject } from "@pithead/workspace-fs";

export type JsonObject = Record<string, unknown>;

export function isUnsafeName(name: string): boolean {
  return name === "__proto__" || name === "constructor" || name === "prototype";
}

export function valueAt(data: unknown, path: readonly string[]): unknown {
  let value = data;
  for (const name of path) value = isJsonObject(value) && Object.hasOwn(value, name) ? value[name] : undefined;
  return value;
}

/** Makes the groups on the way, even for an `undefined` value, which is itself left out. */
export function setValueAt(data: JsonObject, [name = "", ...rest]: readonly string[], value: unknown): void {
  if (rest.length > 0) {
    data[name] ??= {};
    setValueAt(data[name] as JsonObject, rest, value);
  } else if (value !== undefined) data[name] = value;
}

/** A copy without `__proto__` and its kin, or `undefined` for a value nested too deeply to copy. */
export function safeCopy(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  try {
    return JSON.parse(JSON.stringify(value), (name, inner) => (isUnsafeName(name) ? undefined : inner));
  } catch {
    return undefined;
  }
}
