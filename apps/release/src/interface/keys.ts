interface Schema {
  properties?: Record<string, Schema>;
  items?: Schema;
  additionalProperties?: Schema | boolean;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  $defs?: Record<string, Schema>;
  enum?: unknown[];
  const?: unknown;
}

/** Each key that a JSON Schema describes, as a dotted path, and each value that it names, as `path=value`. */
export function listKeys(schema: Schema, path = ""): string[] {
  const { properties = {}, $defs = {}, items, additionalProperties: rest, anyOf = [], oneOf = [], allOf = [] } = schema;
  const below = (key: string): string => (path ? `${path}.${key}` : key);
  const values = schema.enum ?? ("const" in schema ? [schema.const] : []);
  return [
    ...values.map((value) => `${path}=${value}`),
    ...Object.entries(properties).flatMap(([key, child]) => [below(key), ...listKeys(child, below(key))]),
    ...(items ? listKeys(items, `${path}[]`) : []),
    ...(typeof rest === "object" ? listKeys(rest, below("*")) : []),
    ...[...anyOf, ...oneOf, ...allOf].flatMap((branch) => listKeys(branch, path)),
    // A definition's name is made up by the generator, so it is no part of the interface.
    ...Object.values($defs).flatMap((definition) => listKeys(definition, "#")),
  ];
}
