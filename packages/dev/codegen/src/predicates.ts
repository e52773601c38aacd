import * as z from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

const KNOWN = ["$schema", "description", "type", "const", "enum", "anyOf", "items", "properties", "required"];

function objectTest({ properties = {}, required = [] }: Schema, value: string): string {
  const fields = Object.entries(properties).map(([name, field]) => {
    if (!/^[a-z]\w*$/i.test(name)) throw new Error(`A predicate cannot name the key "${name}".`);
    const check = test(field as Schema, `${value}.${name}`);
    return required.includes(name) ? check : `(${value}.${name} === undefined || ${check})`;
  });
  return [`isObject(${value})`, ...fields].join(" && ");
}

/** An expression that is true when `value` fits. */
function test(schema: Schema, value: string): string {
  const unknown = Object.keys(schema).find((keyword) => !KNOWN.includes(keyword));
  if (unknown) throw new Error(`A predicate cannot check "${unknown}". Use validatorModule for this schema.`);
  if (schema.const !== undefined) return `${value} === ${JSON.stringify(schema.const)}`;
  if (schema.enum) return `${JSON.stringify(schema.enum)}.includes(${value})`;
  if (schema.anyOf) return `(${schema.anyOf.map((option) => test(option, value)).join(" || ")})`;
  if (schema.type === "object") return objectTest(schema, value);
  if (schema.type === "array")
    return `Array.isArray(${value}) && ${value}.every((item) => ${test(schema.items as Schema, "item")})`;
  if (schema.type === "number") return `Number.isFinite(${value})`;
  if (schema.type === "string" || schema.type === "boolean") return `typeof ${value} === "${schema.type}"`;
  throw new Error(`A predicate cannot check the type "${schema.type}". Use validatorModule for this schema.`);
}

/**
 * Like `validatorModule`, for schemas of plain shapes alone, in a tenth of the code. It is for hooks that run on every
 * step, where reading ajv's validators took longer than the step.
 */
export function predicateModule(schemas: Record<string, z.ZodType>): string {
  const exports = Object.entries(schemas).map(
    ([name, schema]) =>
      `export const ${name} = (value: unknown): boolean => ${test(z.toJSONSchema(schema, { io: "input" }), "value")};`,
  );
  return [
    "// Generated from zod by `npm run generate`. Do not edit.",
    "// @ts-nocheck",
    'const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);',
    ...exports,
    "",
  ].join("\n");
}
