import type * as z from "zod";

type JsonSchema = z.core.JSONSchema.JSONSchema;

const asSchema = (value: unknown): JsonSchema => (typeof value === "object" && value ? (value as JsonSchema) : {});

function listed(words: readonly string[], conjunction: string): string {
  return words.length < 2 ? words.join("") : `${words.slice(0, -1).join(", ")} ${conjunction} ${words.at(-1)}`;
}

function numberRange({ type, minimum, maximum, exclusiveMinimum, exclusiveMaximum }: JsonSchema): string {
  const noun = type === "integer" ? "a whole number" : "a number";
  // zod gives every integer the bounds of a safe one.
  const stated = (bound: unknown): boolean => typeof bound === "number" && Math.abs(bound) < Number.MAX_SAFE_INTEGER;
  if (stated(minimum) && stated(maximum)) return `${noun} from ${minimum} to ${maximum}`;
  const bounds = Object.entries({
    above: exclusiveMinimum,
    "of at least": minimum,
    below: exclusiveMaximum,
    "up to": maximum,
  }).flatMap(([words, bound]) => (stated(bound) ? [`${words} ${bound}`] : []));
  return `${noun} ${listed(bounds, "and")}`.trim();
}

/** What a schema accepts, to follow "must be". A schema can word it itself with `.meta({ accepted })`. */
export function acceptedValues(schema: JsonSchema): string {
  if (typeof schema.accepted === "string") return schema.accepted;
  if (schema.enum) return listed(schema.enum.map(String), "or");
  if (schema.const !== undefined) return String(schema.const);
  if (schema.anyOf) return listed(schema.anyOf.map(acceptedValues), "or");
  switch (schema.type) {
    case "boolean":
      return "true or false";
    case "integer":
    case "number":
      return numberRange(schema);
    case "string":
      if (schema.pattern) return `text that matches ${schema.pattern}`;
      return `${schema.minLength ? "non-empty " : ""}text${schema.maxLength ? ` of up to ${schema.maxLength} characters` : ""}`;
    case "array":
      return `a JSON list, each item ${acceptedValues(asSchema(schema.items))}`;
    case "object": {
      if (!schema.properties)
        return `a JSON object, each entry ${acceptedValues(asSchema(schema.additionalProperties))}`;
      const fields = Object.keys(schema.properties).map((name) =>
        schema.required?.includes(name) ? name : `${name} (optional)`,
      );
      return `a JSON object with ${listed(fields, "and")}`;
    }
    default:
      return String(schema.type ?? "JSON");
  }
}
