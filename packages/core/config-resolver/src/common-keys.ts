import * as z from "zod";
import type { KeyRule } from "./description.js";
import { LANGUAGES } from "./language.js";
import { UPDATE_MODES } from "./update-reminder.js";

export const languageKey = z
  .enum(LANGUAGES)
  .default("auto")
  .describe("The language of the agent's prose. With auto, it follows the conversation.");

export const updateModeKey = z
  .enum(UPDATE_MODES)
  .default("ask")
  .describe("When an update check is due: do nothing, mention it, offer it, or have the agent run it.");

export const updateModeRule: KeyRule = { quieten: UPDATE_MODES };

export const updateCheckDaysKey = z.int().min(1).max(365).default(14).describe("Days between update reminders.");
