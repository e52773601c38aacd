import { jsonSchemaFile, predicateModule } from "@pithead/codegen";
import { configFiles } from "@pithead/codegen/config";
import { hearthConfig } from "./src/config.js";
import { recordBodies, recordSchema } from "./src/record-schema.js";

const source = "packages/hearth/hearth-journal/src";
const bodies = Object.entries(recordBodies).map(([kind, body]) => [`${kind}Body`, body]);

export const files = {
  ...configFiles(hearthConfig, {
    path: `${source}/config.generated.ts`,
    type: "HearthConfig",
    typeFrom: "./config.js",
  }),
  "schemas/coalhearth.record.schema.json": jsonSchemaFile(recordSchema),
  [`${source}/records.generated.ts`]: predicateModule(Object.fromEntries(bodies)),
};
