import { jsonSchemaFile, validatorModule } from "@pithead/codegen";
import { configFiles } from "@pithead/codegen/config";
import { faceConfigTool } from "./src/config.js";
import { jobSchema } from "./src/job-schema.js";
import { recordSchema } from "./src/ledger/records.js";
import { receiptSchema } from "./src/receipt/receipt-schema.js";

const source = "packages/face/face-factory/src";

export const files: Record<string, string> = {
  ...configFiles(faceConfigTool, {
    path: `${source}/config.generated.ts`,
    type: "FaceConfig",
    typeFrom: "./config.js",
  }),
  [`${source}/job-validator.generated.ts`]: validatorModule({ isJob: jobSchema }),
  [`${source}/run/record-validator.generated.ts`]: validatorModule({ isRunRecord: recordSchema }),
  "schemas/coalface-job.schema.json": jsonSchemaFile(jobSchema),
  "schemas/coalface-receipt.schema.json": jsonSchemaFile(receiptSchema),
  "schemas/coalface-run-record.schema.json": jsonSchemaFile(recordSchema),
};
