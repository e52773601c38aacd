import { jsonSchemaFile } from "@pithead/codegen";
import * as z from "zod";
import { atlasAnswerSchema } from "./src/atlas/contract.js";
import { planAnswerSchema, reportSchema, unitSpecSchema, verdictSchema } from "./src/contracts/schemas.js";
import { activitySchema, ledgerEntrySchema, limitsSchema } from "./src/records/call.js";
import { eventSchema } from "./src/records/events.js";
import { factsSchema } from "./src/records/facts.js";
import { pauseSchema } from "./src/records/pause.js";
import { installationSchema, projectSchema } from "./src/records/project.js";
import { reviewAnswerSchema } from "./src/records/review.js";

/** A model's answer is stored as it was given, with a version added. */
const stored = (schema: z.ZodLazy<z.ZodObject>) => schema.unwrap().extend({ version: z.literal(1).optional() });

const schemas = {
  installation: installationSchema,
  project: projectSchema,
  event: eventSchema,
  "ledger-entry": ledgerEntrySchema,
  limits: limitsSchema,
  pause: pauseSchema,
  activity: activitySchema,
  facts: factsSchema,
  unit: stored(unitSpecSchema),
  report: stored(reportSchema),
  verdict: stored(verdictSchema),
  "plan-answer": planAnswerSchema,
  "review-answer": reviewAnswerSchema,
  "atlas-answer": atlasAnswerSchema,
};

export const files = Object.fromEntries(
  Object.entries(schemas).map(([name, schema]) => [`schemas/operator/${name}.schema.json`, jsonSchemaFile(schema)]),
);
