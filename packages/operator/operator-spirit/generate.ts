import { jsonSchemaFile } from "@pithead/codegen";
import { chatRecordSchema } from "./src/chat-log.js";

export const files = { "schemas/operator/chat.schema.json": jsonSchemaFile(chatRecordSchema) };
