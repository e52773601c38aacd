import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { writeFileAtomic } from "@pithead/workspace-fs";
import { applyEdits, modify } from "jsonc-parser";
import { parse, stringify } from "smol-toml";

type Table = Record<string, unknown>;

function update(path: string, change: (text: string) => string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic(path, change(existsSync(path) ? readFileSync(path, "utf8") : ""));
}

/** Sets dotted keys, and keeps the rest of the file as it is. */
export function mergeJsonSettings(path: string, values: Table): void {
  update(path, (original) =>
    Object.entries(values).reduce(
      (text, [key, value]) => applyEdits(text, modify(text, key.split("."), value, {})),
      original,
    ),
  );
}

function isTable(value: unknown): value is Table {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function merged(base: unknown, patch: unknown): unknown {
  if (!isTable(base) || !isTable(patch)) return patch;
  return { ...base, ...Object.fromEntries(Object.keys(patch).map((key) => [key, merged(base[key], patch[key])])) };
}

/** Keeps every other value of the file, but not its comments. */
export function mergeTomlSettings(path: string, values: Table): void {
  update(path, (text) => `${stringify(merged(parse(text), values))}\n`);
}
