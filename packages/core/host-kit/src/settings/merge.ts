import { isJsonObject } from "@pithead/workspace-fs";
import {
  appendMember,
  lineEnding,
  nodeAt,
  parseJsonText,
  removeMember,
  replaceNode,
  replaceValue,
  textOf,
} from "@pithead/workspace-fs/internal/jsonc";
import { getNodeValue, type Node } from "jsonc-parser";
import type { Marker, SettingsEntry } from "../host.js";

/** What stood at a place in a file before we wrote there. With `at` empty it is the whole file. */
export interface Original {
  at: readonly string[];
  /** `null`: nothing. */
  text: string | null;
}

/** A settings file, with what it takes to undo our edits. `text` is `undefined` when there is no file. */
export interface Settings {
  text: string | undefined;
  originals: readonly Original[];
}

const samePath = (a: readonly string[], b: readonly string[]): boolean => JSON.stringify(a) === JSON.stringify(b);
const find = (text: string, at: readonly string[]): Node | undefined => nodeAt(parseJsonText(text), at);
/** What is left of a text without its layout, and without an empty container at its end. */
const skeleton = (text: string): string => text.replace(/\s/g, "").replace(/(\{\}|\[\])$/, "");

function sortedKeys(_: string, value: unknown): unknown {
  return isJsonObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

/** A host that rewrites its settings may reorder keys. */
const holds = (node: Node, value: unknown): boolean =>
  JSON.stringify(getNodeValue(node), sortedKeys) === JSON.stringify(value, sortedKeys);

const valuesOf = (node: Node): Node[] =>
  (node.children ?? []).flatMap((child) => (child.type === "property" ? (child.children?.slice(1) ?? []) : [child]));

function mentions(node: Node, marker: Marker): boolean {
  if (node.type === "string") return [marker].flat().some((text) => node.value.includes(text));
  return valuesOf(node).some((inner) => mentions(inner, marker));
}

/** The list items that are wholly ours. Of a group to which the user added a handler, only our handler is. */
function ownItems(node: Node, marker: Marker): Node[] {
  if (!mentions(node, marker)) return [];
  if (node.type === "object" && node.parent?.type === "array") {
    const handlers = valuesOf(node).flatMap((inner) => (inner.type === "array" ? valuesOf(inner) : []));
    if (handlers.every((handler) => handler.type !== "object" || mentions(handler, marker))) return [node];
  }
  return valuesOf(node).flatMap((inner) => ownItems(inner, marker));
}

function ownItemsIn(text: string, marker: Marker): Node[] {
  const root = parseJsonText(text);
  return root ? ownItems(root, marker) : [];
}

/** From the last to the first, each found anew, because a removal moves the comma before it. */
function removeItems(text: string, doomed: (text: string) => Node[]): string {
  let current = text;
  for (let item = doomed(current).at(-1); item; item = doomed(current).at(-1)) current = removeMember(current, item);
  return current;
}

/** Whether any entry of ours is in the file, up to date or not. */
export function hasEntries(text: string | undefined, entries: readonly SettingsEntry[], marker: Marker): boolean {
  if (text === undefined) return false;
  return ownItemsIn(text, marker).length > 0 || entries.some(({ kind, at }) => kind === "value" && find(text, at));
}

/** Adds our entries, brings older ones up to date in their places, and leaves every other byte alone. */
export function addEntries(settings: Settings, entries: readonly SettingsEntry[], marker: Marker): Settings {
  const wanted = entries.filter(({ kind }) => kind !== "leftover");
  if (wanted.length === 0) return settings;
  let text = settings.text ?? "";
  let originals = [...settings.originals];
  const remember = (at: readonly string[], before: string | null): void => {
    originals = [...originals.filter((original) => !samePath(original.at, at)), { at, text: before }];
  };
  const isRemembered = (at: readonly string[]): boolean => originals.some((original) => samePath(original.at, at));

  const append = (at: readonly string[], value: unknown, key?: string): void => {
    const type = key === undefined ? "array" : "object";
    if (!find(text, at)) append(at.slice(0, -1), key === undefined ? [] : {}, at.at(-1));
    const container = find(text, at);
    if (container?.type !== type) {
      throw new Error(`${at.length > 0 ? `"${at.join(".")}" is ` : ""}not a JSON ${type}`);
    }
    if (!container.children?.length && !isRemembered(at)) {
      remember(at, at.length > 0 ? textOf(text, container) : text);
    }
    text = appendMember(text, container, value, key);
    if (key !== undefined) remember([...at, key], null);
  };

  if (!parseJsonText(text)) {
    originals = [{ at: [], text: settings.text ?? null }];
    text += `${/[^\n\uFEFF]$/.test(text) ? lineEnding(text) : ""}{}${lineEnding(text)}`;
  }
  const isStale = (current: string, item: Node): boolean =>
    !wanted.some(({ at, value }) => find(current, at)?.offset === item.parent?.offset && holds(item, value));

  for (const { kind, at, value } of wanted) {
    const existing = find(text, at);
    if (kind === "item") {
      const ours = ownItemsIn(text, marker).filter((item) => item.parent?.offset === existing?.offset);
      if (ours.some((item) => holds(item, value))) continue;
      const stale = ours.find((item) => isStale(text, item));
      if (stale) text = replaceValue(text, stale, value);
      else append(at, value);
    } else if (!existing) {
      append(at.slice(0, -1), value, at.at(-1));
    } else if (kind === "value" && !holds(existing, value)) {
      if (!isRemembered(at)) remember(at, textOf(text, existing));
      text = replaceValue(text, existing, value);
    }
  }
  text = removeItems(text, (current) =>
    ownItemsIn(current, marker).filter(
      (item, index, items) =>
        isStale(current, item) ||
        items.slice(0, index).some((earlier) => earlier.parent === item.parent && holds(earlier, getNodeValue(item))),
    ),
  );
  return { text, originals };
}

/** Takes our entries out, then whatever we made only to hold them. `inUse`: another tool of ours is in this file. */
export function removeEntries(
  settings: Settings,
  entries: readonly SettingsEntry[],
  marker: Marker,
  inUse: boolean,
): Settings {
  if (settings.text === undefined) return { text: undefined, originals: [] };
  let text = removeItems(settings.text, (current) => ownItemsIn(current, marker));
  let originals = [...settings.originals];
  const restore = (at: readonly string[]): void => {
    const node = find(text, at);
    const before = originals.find((original) => samePath(original.at, at))?.text;
    if (node) text = before ? replaceNode(text, node, before) : removeMember(text, node);
    originals = originals.filter((original) => !samePath(original.at, at));
  };
  for (const { kind, at } of entries) if (kind === "value" || kind === "leftover") restore(at);

  const defaults = entries.filter(({ kind }) => kind === "default").map(({ at }) => at);
  const isDefault = ({ at }: Original): boolean => defaults.some((path) => samePath(path, at));
  const containers = (): Original[] => originals.filter((original) => original.at.length > 0 && !isDefault(original));
  for (const { at, text: before } of containers().sort((a, b) => b.at.length - a.at.length)) {
    const node = find(text, at);
    if (!node || skeleton(textOf(text, node)) === skeleton(before ?? "")) restore(at);
  }
  if (!inUse && containers().length === 0) for (const { at } of originals.filter(isDefault)) restore(at);

  const file = originals.find(({ at }) => at.length === 0);
  if (file && skeleton(text) === skeleton(file.text ?? "")) return { text: file.text ?? undefined, originals: [] };
  return { text, originals };
}
