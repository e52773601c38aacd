import { cutText, isJsonObject, PitheadError } from "@pithead/workspace-fs";
import { parseJsonc } from "./config-file.js";
import type { Tool, ToolKey } from "./define-tool.js";
import { findKey, type KeyAddress, nearestKey } from "./key-names.js";
import { acceptValue } from "./merge.js";

export interface Edit {
  name: string;
  path: string[];
  value: unknown;
}

export function unknownKeyError(tool: Tool, name: string): PitheadError {
  const hint = `Did you mean ${nearestKey(tool, name)}? For every key, run: ${tool.name} configure --help`;
  return new PitheadError("CONFIG_UNKNOWN_KEY", `There is no key ${cutText(name, 100)}. ${hint}`);
}

function badValueError(name: string, accepted: string, value: unknown): PitheadError {
  const given = cutText(String(JSON.stringify(value)), 100);
  return new PitheadError("CONFIG_BAD_VALUE", `${name} must be ${accepted}, not ${given}. Nothing was written.`);
}

/** What typed text can mean besides itself: `False`, `05`, `.5`, or JSON. */
function typedMeaning(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const text = value.trim();
  if (/^(?:true|false)$/i.test(text)) return text.toLowerCase() === "true";
  if (/^[+-]?(?:\d+|\d*\.\d+)$/.test(text)) return Number(text);
  return parseJsonc(text) ?? text;
}

function planEdit(name: string, { key, path, entry }: KeyAddress<ToolKey>, given: unknown): Edit {
  const value = acceptValue(key, given, entry) ?? acceptValue(key, typedMeaning(given), entry);
  if (value === undefined) throw badValueError(name, key.accepted, given);
  return { name, path, value };
}

/** Checks every value before anything is written. A whole table becomes one edit for each of its entries. */
export function planEdits(tool: Tool, values: Readonly<Record<string, unknown>>): Edit[] {
  return Object.entries(values).flatMap(([name, given]) => {
    const address = findKey(tool.keys, name);
    if (!address) throw unknownKeyError(tool, name);
    if (!address.key.table || address.entry) return [planEdit(name, address, given)];
    const table = typedMeaning(given);
    if (!isJsonObject(table)) throw badValueError(name, `a JSON object, each entry ${address.key.accepted}`, given);
    return planEdits(
      tool,
      Object.fromEntries(Object.entries(table).map(([entry, value]) => [`${name}.${entry}`, value])),
    );
  });
}
