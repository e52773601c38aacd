import { isJsonObject } from "@pithead/workspace-fs";
import { jsonrepair } from "jsonrepair";

type JsonObject = Record<string, unknown>;

/** Each brace that never closes costs one pass over the rest of the text. */
const MAX_FALSE_STARTS = 50;

/** Where the object that opens at `start` closes. */
function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let index = start; index < text.length; index++) {
    const character = text[index];
    if (inString && character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (!inString && character === "{") depth++;
    else if (!inString && character === "}" && --depth === 0) return index + 1;
  }
  return undefined;
}

/** Models write `null` for what they leave out. */
export function parseWithoutNulls(json: string): unknown {
  return JSON.parse(json, (_key, value) => value ?? undefined);
}

function parseLeniently(json: string): JsonObject | undefined {
  for (const mend of [String, jsonrepair]) {
    try {
      const value = parseWithoutNulls(mend(json));
      if (isJsonObject(value)) return value;
    } catch {
      // Prose and code have braces too.
    }
  }
  return undefined;
}

/**
 * The JSON objects in a reply, in order. Comments, trailing commas, other quotes and raw line breaks are mended. An
 * object that was cut off is not: its end would be invented.
 */
export function objectsIn(text: string): JsonObject[] {
  const opening = /\{\s*(?:["'“}]|\w{1,80}\s*:|\/[/*])/g;
  const objects: JsonObject[] = [];
  let falseStarts = 0;
  for (let found = opening.exec(text); found && falseStarts < MAX_FALSE_STARTS; found = opening.exec(text)) {
    const end = endOfObject(text, found.index);
    const object = end === undefined ? undefined : parseLeniently(text.slice(found.index, end));
    if (end === undefined) falseStarts++;
    if (object) objects.push(object);
    opening.lastIndex = end ?? found.index + 1;
  }
  return objects;
}
