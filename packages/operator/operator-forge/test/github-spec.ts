import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Ajv } from "ajv";

const path = createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json");
const spec = JSON.parse(readFileSync(path, "utf8"));

const follow = (node) =>
  node?.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((outer, key) => outer[key], spec)
    : node;

/** With references filled in, and OpenAPI's `nullable` as JSON Schema says it. */
function plain(node) {
  if (Array.isArray(node)) return node.map(plain);
  if (!node || typeof node !== "object") return node;
  const { nullable, example: _example, discriminator: _discriminator, ...rest } = follow(node);
  const schema = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, plain(value)]));
  return nullable === true ? { anyOf: [schema, { type: "null" }] } : schema;
}

const options = { strict: false, validateFormats: false, code: { optimize: false }, validateSchema: false };
const [exact, coercing] = [new Ajv(options), new Ajv({ ...options, coerceTypes: true })];
const validators = new Map();

function check(ajv, schema, value, what) {
  if (!validators.has(schema)) validators.set(schema, ajv.compile(plain(schema)));
  const validate = validators.get(schema);
  if (!validate(value))
    throw new Error(`${what} does not fit GitHub's description: ${ajv.errorsText(validate.errors)}`);
}

/** `value`, with the least that the schema requires added. A field that the schema lacks is an error. */
function complete(node, value) {
  const schema = follow(node);
  if (value === null || (value === undefined && schema.nullable)) return null;
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices)
    return complete(choices.find((one) => typeof value === (follow(one).type ?? "object")) ?? choices[0], value);
  if (schema.type === "array") return (value ?? []).map((item) => complete(schema.items, item));
  if (!schema.properties)
    return value ?? schema.enum?.[0] ?? { string: "", boolean: false, object: {} }[schema.type] ?? 0;
  const names = new Set([...(schema.required ?? []), ...Object.keys(value ?? {})]);
  return Object.fromEntries(
    [...names].map((name) => {
      if (!schema.properties[name]) throw new Error(`GitHub's description has no field ${name} here.`);
      return [name, complete(schema.properties[name], value?.[name])];
    }),
  );
}

/** Throws unless GitHub describes this request. Returns the function that completes and checks its reply. */
export function checkRequest(route, { url, body }) {
  const [method, template] = route.split(" ");
  const operation = spec.paths[template]?.[method.toLowerCase()];
  if (!operation) throw new Error(`GitHub describes no ${route}.`);
  for (const [name, value] of url.searchParams) {
    const parameter = operation.parameters.map(follow).find((one) => one.in === "query" && one.name === name);
    if (!parameter) throw new Error(`${route} has no parameter ${name}.`);
    check(coercing, parameter.schema, value, name);
  }
  const bodySchema = operation.requestBody?.content["application/json"].schema;
  if (bodySchema || body) check(exact, bodySchema, complete(bodySchema, body) && body, "The body");
  return (status, value) => {
    const response = follow(operation.responses[status]);
    if (!response) throw new Error(`${route} never answers ${status}.`);
    const { schema } = response.content["application/json"];
    const reply = complete(schema, value);
    check(exact, schema, reply, "The reply");
    return reply;
  };
}
