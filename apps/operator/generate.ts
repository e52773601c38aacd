import { configJsonSchema, configTemplate } from "@pithead/config-resolver/define";
import { operatorTool } from "./src/config.js";

export const files = {
  "schemas/operator/config.schema.json": `${JSON.stringify(configJsonSchema(operatorTool), null, 2)}\n`,
  "platform-configs/operator.jsonc": configTemplate(operatorTool),
};
