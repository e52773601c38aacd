import { jsonSchemaFile } from "@pithead/codegen";
import { labCheckSchema, labConfigSchema, labResultSchema } from "./src/index.js";

export const files: Record<string, string> = {
  "schemas/operator/lab-check.schema.json": jsonSchemaFile(labCheckSchema),
  "schemas/operator/lab-config.schema.json": jsonSchemaFile(labConfigSchema),
  "schemas/operator/lab-result.schema.json": jsonSchemaFile(labResultSchema),
};
