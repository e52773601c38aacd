import { readText } from "@pithead/workspace-fs";
import { parseJsonText } from "@pithead/workspace-fs/internal/jsonc";
import { getNodeValue, type ParseOptions, visit } from "jsonc-parser";
import type { JsonLiberty } from "../host.js";

export const MAX_SETTINGS_BYTES = 8 * 1024 * 1024;

/** A host's JSON file, comments allowed. `undefined` when it is missing or broken. */
export function readSettings(path: string): unknown {
  const read = readText(path, MAX_SETTINGS_BYTES);
  try {
    const root = read.ok ? parseJsonText(read.content) : undefined;
    return root && getNodeValue(root);
  } catch {
    return undefined;
  }
}

/** Where a well-formed text goes beyond plain JSON. */
export function libertiesOf(text: string): JsonLiberty[] {
  const json = text.replace(/^\uFEFF/, "");
  const failsUnder = (options: ParseOptions): boolean => {
    let failed = false;
    visit(
      json,
      {
        onError: () => {
          failed = true;
        },
      },
      options,
    );
    return failed;
  };
  const found: JsonLiberty[] = [];
  if (failsUnder({ disallowComments: true, allowTrailingComma: true })) found.push("comments");
  if (failsUnder({})) found.push("trailing commas");
  if (json !== text) found.push("a byte order mark");
  return found;
}
