import { errorMessage, PitheadError } from "@pithead/workspace-fs";
import { nodeAt, parseJsonText, removeMember } from "@pithead/workspace-fs/internal/jsonc";
import { getNodeValue } from "jsonc-parser";
import type { JsonLiberty } from "../host.js";
import { applyPlan } from "../wiring/apply.js";
import { Draft } from "../wiring/draft.js";
import { addEntries } from "./merge.js";
import { libertiesOf } from "./read.js";

/** One value to set, or without `value` to remove. */
interface SettingChange {
  at: readonly string[];
  value?: unknown;
}

/** No list item is ours here, and no text holds this. */
const NO_MARKER = "\0\0";

function edited(text: string | undefined, { at, value }: SettingChange): string | undefined {
  if (value !== undefined) return addEntries({ text, originals: [] }, [{ kind: "value", at, value }], NO_MARKER).text;
  const node = nodeAt(parseJsonText(text ?? ""), at);
  return text && node ? removeMember(text, node) : text;
}

/**
 * Changes one value in a host's JSON file, and leaves every other byte alone. `decide` gets the settings as they are.
 * If it throws, or the file cannot be parsed, the file is left as it is.
 */
export function updateSetting(
  path: string,
  decide: (settings: unknown) => SettingChange | undefined,
): { changed: boolean; liberties: JsonLiberty[] } {
  const draft = new Draft();
  try {
    const text = draft.readText(path);
    const root = parseJsonText(text ?? "");
    const change = decide(root && getNodeValue(root));
    if (change) draft.write(path, edited(text, change));
  } catch (cause) {
    const message = `${path} was left alone (${errorMessage(cause)}). Fix or move it, then try again.`;
    throw new PitheadError("SETTINGS_LEFT_ALONE", message, { cause, exitCode: 1 });
  }
  const changes = draft.changes();
  applyPlan({ bundle: "", before: changes, steps: [], after: [], prune: [], notes: [] });
  return { changed: changes.length > 0, liberties: libertiesOf(draft.readText(path) ?? "{}") };
}
