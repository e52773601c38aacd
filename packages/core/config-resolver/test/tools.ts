import * as z from "zod";
import { defineTool, languageKey, updateCheckDaysKey, updateModeKey, updateModeRule } from "../src/define.js";

const price = z.object({ input: z.number().min(0), output: z.number().min(0) });

/** One key of every kind that a tool can have. */
export const lamp = defineTool({
  name: "lamp",
  notices: { prefix: "[Lamp] ", legacy: "is deprecated but still read" },
  schema: z.object({
    language: languageKey,
    journal: z
      .object({
        directory: z.string().regex(/^[^/]/).meta({ accepted: "a relative path" }).default(".claude/lamp"),
        retries: z.int().min(1).max(5).default(3).describe("Tries at a busy file."),
        recordPrompts: z.boolean().default(true),
      })
      .prefault({}),
    update: z.object({ updateMode: updateModeKey, updateCheckDays: updateCheckDaysKey }).prefault({}),
    mode: z.enum(["off", "auto", "on"]).default("auto"),
    budgetUsd: z.number().positive().default(20),
    models: z.object({ main: z.string().min(1).optional(), worker: z.string().min(1).default("haiku") }).prefault({}),
    prices: z.record(z.string(), price).default({ haiku: { input: 1, output: 5 } }),
    economy: z
      .object({
        cache: z.partialRecord(z.enum(["operator", "executor"]), z.enum(["5m", "1h"])).default({ operator: "5m" }),
      })
      .prefault({}),
    notify: z.string().min(1).optional(),
  }),
  rules: {
    "journal.recordPrompts": { quieten: [false, true] },
    "update.updateMode": updateModeRule,
    mode: { quieten: ["off", "auto", "on"], limitedBy: "global" },
    budgetUsd: { quieten: "smaller" },
    models: "global-only",
    prices: "global-only",
    economy: "global-only",
    notify: "global-only",
  },
});

export const DEFAULTS = {
  language: "auto",
  journal: { directory: ".claude/lamp", retries: 3, recordPrompts: true },
  update: { updateMode: "ask", updateCheckDays: 14 },
  mode: "auto",
  budgetUsd: 20,
  models: { worker: "haiku" },
  prices: { haiku: { input: 1, output: 5 } },
  economy: { cache: { operator: "5m" } },
};

export const GLOBAL = "../home/.claude/.lamp.json";
export const CANONICAL = ".claude/coal/lamp.json";
