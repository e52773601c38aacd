import * as z from "zod";
import { acceptedValues } from "./accepted-values.js";
import type { KeyDescription, KeyRule, NoticeWording, ToolDescription } from "./description.js";
import { valueAt } from "./json-object.js";

export interface ToolDefinition<Schema extends z.ZodObject> {
  name: string;
  /**
   * Each key has a `.default()` or is `.optional()`, and its `.describe()` is its help. A nested object is a group:
   * give it `.prefault({})`. A key's schema only checks: its transforms and inner defaults are not applied.
   */
  schema: Schema;
  /** By dotted key. A group's rule holds for every key in it. */
  rules?: Readonly<Record<string, KeyRule>>;
  notices?: NoticeWording;
}

export interface ToolKey extends KeyDescription {
  /** Without its default. */
  schema: z.ZodType;
  help: string;
  /** Such as "a whole number from 1 to 5". For a table, what one entry accepts. */
  accepted: string;
}

export interface Tool<Config = unknown> extends ToolDescription<Config> {
  keys: Readonly<Record<string, ToolKey>>;
}

export type ConfigOf<Defined> = Defined extends ToolDescription<infer Config> ? Config : never;

type Rules = Readonly<Record<string, KeyRule>>;

// By `def.type`, not `instanceof`: the caller may have another copy of zod.
const WRAPPERS = ["default", "prefault", "optional", "readonly"];

function unwrap(schema: z.ZodType): { inner: z.ZodType; help?: string } {
  if (!WRAPPERS.includes(schema.def.type)) return { inner: schema, help: schema.description };
  const { inner, help } = unwrap((schema as z.ZodOptional<z.ZodType>).def.innerType);
  return { inner, help: schema.description ?? help };
}

const choicesOf = (schema: z.ZodType): string[] | undefined =>
  schema.def.type === "enum" ? (schema as z.ZodEnum).options.map(String) : undefined;

const asRecord = (schema: z.ZodType): z.ZodRecord<z.ZodString, z.ZodType> | undefined =>
  schema.def.type === "record" ? (schema as z.ZodRecord<z.ZodString, z.ZodType>) : undefined;

/** The members of an object, or of a record whose names are an enum. */
function groupMembers(schema: z.ZodType): [string, z.ZodType][] | undefined {
  if (schema.def.type === "object") return Object.entries((schema as z.ZodObject).shape);
  const record = asRecord(schema);
  return record && choicesOf(record.keyType)?.map((name) => [name, record.valueType.optional()]);
}

function describeKeys(schema: z.ZodType, path: string[], rules: Rules, outer: Partial<ToolKey>): [string, ToolKey][] {
  const name = path.join(".");
  const { inner, help = outer.help ?? "" } = unwrap(schema);
  const unset = schema.safeParse(undefined);
  const [fallback, rule] = [outer.default ?? unset.data, rules[name] ?? outer.rule];
  const members = groupMembers(inner);
  if (members) {
    return members.flatMap(([member, memberSchema]) =>
      describeKeys(memberSchema, [...path, member], rules, { help, rule, default: valueAt(fallback, [member]) }),
    );
  }
  if (!unset.success && fallback === undefined) throw new TypeError(`${name} needs a .default() or .optional().`);
  const entry = asRecord(inner)?.valueType;
  const stated = schema.meta()?.accepted;
  const key: ToolKey = {
    accepts: (value) => inner.safeParse(value).success,
    default: fallback,
    choices: choicesOf(entry ?? inner),
    table: entry && true,
    rule,
    schema: inner,
    help,
    accepted: typeof stated === "string" ? stated : acceptedValues(z.toJSONSchema(entry ?? inner, { io: "input" })),
  };
  return [[name, key]];
}

/** A slip in a rule would let a cloned project raise a key, so it fails at once. */
function checkRules(keys: Tool["keys"], rules: Rules): void {
  for (const name of Object.keys(rules)) {
    if (!Object.keys(keys).some((key) => key === name || key.startsWith(`${name}.`))) {
      throw new TypeError(`The rule for ${name} matches no key.`);
    }
  }
  for (const [name, { rule, choices, schema }] of Object.entries(keys)) {
    if (typeof rule !== "object") continue;
    const { quieten } = rule;
    const { type } = (asRecord(schema)?.valueType ?? schema).def;
    const values = type === "boolean" ? [false, true] : choices;
    const complete = quieten === "smaller" ? type === "number" : values?.every((value) => quieten.includes(value));
    if (!complete) throw new TypeError(`The quieten rule for ${name} must put all of its values in order.`);
  }
}

/** Describes a tool from its zod schema. The result suits `readConfig`, `resolveConfig` and `configure` as it is. */
export function defineTool<Schema extends z.ZodObject>(definition: ToolDefinition<Schema>): Tool<z.output<Schema>> {
  const { name, schema, notices, rules = {} } = definition;
  const keys = Object.fromEntries(describeKeys(schema, [], rules, {}));
  checkRules(keys, rules);
  return { name, notices, keys };
}
