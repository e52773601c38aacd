import {
  type ConfigOf,
  defineTool,
  languageKey,
  updateCheckDaysKey,
  updateModeKey,
  updateModeRule,
} from "@pithead/config-resolver/define";
import * as z from "zod";

const onlyOff = { quieten: [false, true], privacy: true } as const;

/** CoalHearth's settings, for `configure`, `resolveConfig` and their kin. */
export const hearthConfig = defineTool({
  name: "coalhearth",
  notices: { prefix: "[CoalHearth] ", legacy: "is deprecated but still read" },
  schema: z.object({
    language: languageKey,
    journal: z
      .object({
        outputDirectory: z
          .string()
          .min(1)
          .max(1000)
          .default(".claude/coalhearth")
          .describe("The journal's folder, inside the project. It must hold nothing else."),
        atomicityRetries: z.int().min(1).max(5).default(3).describe("Tries at replacing a busy file."),
        recordPrompts: z.boolean().default(true).describe("Off: no text of a request or a reply is stored."),
      })
      .prefault({}),
    recovery: z
      .object({
        autoInjectPrompt: z.boolean().default(true).describe("Off: nothing from the journal is told to an agent."),
        stashUnsavedChanges: z.boolean().default(true).describe("Off: the block drops its git stash advice."),
      })
      .prefault({}),
    update: z.object({ updateMode: updateModeKey, updateCheckDays: updateCheckDaysKey }).prefault({}),
  }),
  rules: {
    "journal.recordPrompts": onlyOff,
    "recovery.autoInjectPrompt": onlyOff,
    "update.updateMode": updateModeRule,
  },
});

export type HearthConfig = ConfigOf<typeof hearthConfig>;
