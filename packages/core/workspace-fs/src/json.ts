/** The value of a JSON text. `undefined` for anything else. */
export function jsonIn(text: unknown): unknown {
  try {
    return typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function valueAt(value: unknown, ...path: string[]): unknown {
  return path.reduce((current, key) => (isJsonObject(current) ? current[key] : undefined), value);
}

/** The string at `path`, unless it is missing, empty or of another type. */
export function textAt(value: unknown, ...path: string[]): string | undefined {
  const found = valueAt(value, ...path);
  return typeof found === "string" && found !== "" ? found : undefined;
}

export function listAt(value: unknown, ...path: string[]): unknown[] | undefined {
  const found = valueAt(value, ...path);
  return Array.isArray(found) ? found : undefined;
}

/** The strings in the list at `path`. */
export function textsAt(value: unknown, ...path: string[]): string[] {
  return listAt(value, ...path)?.filter((item) => typeof item === "string") ?? [];
}
