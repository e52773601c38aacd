import { jsonSchemaFile } from "@pithead/codegen";
import { linkSchema, sourceSchema, syncSchema } from "./src/records.js";
import { sharedSchema } from "./src/sharing/claim.js";
import { claimSchema } from "./src/sharing/parcel.js";

const schemas = { source: sourceSchema, forge: linkSchema, sync: syncSchema, shared: sharedSchema, claim: claimSchema };

export const files = Object.fromEntries(
  Object.entries(schemas).map(([name, schema]) => [`schemas/operator/${name}.schema.json`, jsonSchemaFile(schema)]),
);
