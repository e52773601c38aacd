import { isJsonObject } from "@pithead/workspace-fs";
import type { KeyDescription, KeyRule, Scalar, ToolDescription } from "./description.js";
import { isUnsafeName, type JsonObject, safeCopy, setValueAt, valueAt } from "./json-object.js";

export type Layer = "global" | "project";

export interface KeySource {
  source: "default" | Layer;
  /** The project file asked for something louder, and did not get it. */
  clamped?: true;
  /** The project file set a global-only key, to no effect. */
  globalOnly?: true;
  /** The files whose value has the wrong type or is out of range, and so counts as unset, or for a privacy key as off. */
  invalid?: Layer[];
}

export interface Merged<Config> {
  config: Config;
  /** By dotted key. A table's entries that a file sets are listed as `<key>.<name>`. */
  sources: Record<string, KeySource>;
}

type Offers = Record<Layer, unknown>;

/** `raw` as the key holds it, or `undefined` when it is not valid. With `entry`, `raw` is that entry of a table. */
export function acceptValue(key: KeyDescription, raw: unknown, entry?: string): unknown {
  const choice =
    typeof raw === "string" && key.choices?.find((known) => known.toLowerCase() === raw.trim().toLowerCase());
  const value = choice || safeCopy(raw);
  return value !== undefined && key.accepts(entry === undefined ? value : { [entry]: value }) ? value : undefined;
}

function isLouder(rule: Exclude<KeyRule, string>, value: unknown, limit: unknown): boolean {
  if (rule.quieten === "smaller") return (value as number) > (limit as number);
  return rule.quieten.indexOf(value as Scalar) > rule.quieten.indexOf(limit as Scalar);
}

function chooseValue(key: KeyDescription, fallback: unknown, offers: Offers, entry?: string): [unknown, KeySource] {
  const { rule } = key;
  const source: KeySource = { source: "default" };
  let value = safeCopy(fallback);
  for (const layer of ["global", "project"] as const) {
    if (offers[layer] === undefined) continue;
    const offered = acceptValue(key, offers[layer], entry);
    const limited = layer === "project" && typeof rule === "object" && value !== undefined;
    if (layer === "project" && rule === "global-only") source.globalOnly = true;
    else if (offered === undefined) {
      source.invalid = [...(source.invalid ?? []), layer];
      if (typeof rule === "object" && rule.privacy) [value, source.source] = [rule.quieten[0], layer];
    } else if (limited && (!rule.limitedBy || source.source === "global") && isLouder(rule, offered, value)) {
      source.clamped = true;
    } else {
      value = offered;
      source.source = layer;
    }
  }
  return [value, source];
}

function mergeTable(name: string, key: KeyDescription, offers: Offers, sources: Record<string, KeySource>): unknown {
  let table = safeCopy(key.default) as JsonObject | undefined;
  const tables = [offers.global, offers.project].filter(isJsonObject);
  const misfit = (offer: unknown): unknown => (isJsonObject(offer) ? undefined : offer);
  const whole = chooseValue(key, undefined, { global: misfit(offers.global), project: misfit(offers.project) })[1];
  sources[name] = whole;
  for (const entry of new Set(tables.flatMap(Object.keys))) {
    if (isUnsafeName(entry)) continue;
    const entryOffers = { global: valueAt(offers.global, [entry]), project: valueAt(offers.project, [entry]) };
    const [value, source] = chooseValue(key, valueAt(table, [entry]), entryOffers, entry);
    sources[`${name}.${entry}`] = source;
    if (source.source === "default") continue;
    if (whole.source !== "project") whole.source = source.source;
    table ??= {};
    table[entry] = value;
  }
  return table;
}

/** A group that is no object, as in `"journal": false`, offers each of its keys an invalid value. */
function offerAt(data: unknown, path: readonly string[]): unknown {
  let value = data;
  for (const name of path) value = value === undefined || isJsonObject(value) ? valueAt(value, [name]) : null;
  return value;
}

/** Lays the project's data over the global file's and both over the defaults, key by key. Touches no disk. */
export function mergeConfig<Config>(
  tool: ToolDescription<Config>,
  global?: unknown,
  project?: unknown,
): Merged<Config> {
  const config: JsonObject = {};
  const sources: Record<string, KeySource> = {};
  for (const [name, key] of Object.entries(tool.keys)) {
    const path = name.split(".");
    const offers = { global: offerAt(global, path), project: offerAt(project, path) };
    let value: unknown;
    if (key.table) value = mergeTable(name, key, offers, sources);
    else [value, sources[name]] = chooseValue(key, key.default, offers);
    setValueAt(config, path, value);
  }
  return { config: config as Config, sources };
}
