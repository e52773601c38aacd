import { Ajv } from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import * as z from "zod";

export { predicateModule } from "./predicates.js";

/** The text of a file under `schemas/`. It describes what may be written, so a key with a default is optional. */
export function jsonSchemaFile(schema: z.ZodType): string {
  return `${JSON.stringify(z.toJSONSchema(schema, { io: "input" }), null, 2)}\n`;
}

/** A `*.generated.ts` module that exports a `(value: unknown) => boolean` for each name, and imports nothing. */
export function validatorModule(schemas: Record<string, z.ZodType>): string {
  // Without `unicode: false`, a length limit would import ajv's runtime.
  const ajv = new Ajv({
    code: { source: true, esm: true, lines: true },
    messages: false,
    unicode: false,
    logger: false,
    // A config key's wording for people, from `.meta({ accepted })`.
    keywords: ["accepted"],
  });
  const names = Object.keys(schemas);
  for (const [name, schema] of Object.entries(schemas))
    ajv.addSchema(z.toJSONSchema(schema, { io: "input", target: "draft-7" }), name);
  const code = standalone.default(ajv, Object.fromEntries(names.map((name) => [name, name])));
  if (code.includes("require(")) throw new Error(`The validators for ${names.join(", ")} need ajv at run time.`);
  const typed = code
    .replace('"use strict";', "")
    .replace(/export const (\w+) =/g, "export const $1: (value: unknown) => boolean =")
    // Callers want only yes or no, and the error objects are most of the size that a hook must parse.
    .replace(/^validate\d+\.errors = \[\{.*\}\];\n/gm, "")
    .replace(/^(const err\d+ = )\{.*\};$/gm, "$1{};")
    .replace(/^const (schema\d+) = .*\n/gm, (line, name: string) =>
      new RegExp(`\\b${name}[.[]`).test(code) ? line : "",
    );
  return `// Generated from zod by \`npm run generate\`. Do not edit.\n// @ts-nocheck\n${typed}`;
}
