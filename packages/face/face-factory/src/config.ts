import {
  type ConfigOf,
  defineTool,
  languageKey,
  updateCheckDaysKey,
  updateModeKey,
  updateModeRule,
} from "@pithead/config-resolver/define";
import * as z from "zod";

const MODES = ["off", "auto", "on"] as const;
const model = z.string().min(1).optional();
const dollars = z.number().min(0);
const price = z.object({
  input: dollars,
  output: dollars,
  cacheRead: dollars.optional(),
  cacheWrite: dollars.optional(),
});

export const faceConfigTool = defineTool({
  name: "coalface",
  schema: z.object({
    language: languageKey,
    coalfaceMode: z
      .enum(MODES)
      .default("auto")
      .describe("When an agent uses CoalFace: never, for large fan-outs, or after scouting every prompt."),
    bandwidth: z.int().min(1).max(100).default(25).describe("The percentage of platformWidth that a run may use."),
    autoFanoutFloor: z.int().min(1).max(50).default(4).describe("In auto mode, the fewest edits worth a fan-out."),
    maxLocalWorkers: z
      .int()
      .min(0)
      .max(64)
      .default(0)
      .describe("Lowers how many gates may run at once on this machine. With 0, the number of cores decides."),
    updateMode: updateModeKey,
    updateCheckDays: updateCheckDaysKey,
    agent: z
      .enum(["claude-code", "codex", "gemini-cli", "copilot-cli"])
      .optional()
      .describe("The agent whose CLI does the work. Unset, the first one installed."),
    models: z
      .object({
        main: model.describe("For the scout, sensitive orders and the solo estimate. Unset, the agent's own default."),
        worker: model.describe("For all other orders. Unset, haiku on Claude Code, else the agent's own default."),
      })
      .prefault({}),
    platformWidth: z.int().min(1).max(256).default(16).describe("How many requests your provider takes at once."),
    prices: z
      .record(z.string(), price)
      .default({})
      .describe("Dollars per million tokens, by model. Laid over the built-in table."),
  }),
  rules: {
    coalfaceMode: { quieten: MODES, limitedBy: "global" },
    updateMode: updateModeRule,
    agent: "global-only",
    models: "global-only",
    platformWidth: "global-only",
    prices: "global-only",
  },
});

export type FaceConfig = ConfigOf<typeof faceConfigTool>;
