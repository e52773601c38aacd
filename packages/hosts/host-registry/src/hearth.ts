import { antigravity } from "@pithead/adapter-antigravity";
import { antigravityHearth } from "@pithead/adapter-antigravity/hearth";
import { augment } from "@pithead/adapter-augment";
import { augmentHearth } from "@pithead/adapter-augment/hearth";
import { claudeCode } from "@pithead/adapter-claude-code";
import { claudeCodeHearth } from "@pithead/adapter-claude-code/hearth";
import { codex } from "@pithead/adapter-codex";
import { codexHearth } from "@pithead/adapter-codex/hearth";
import { copilotCli } from "@pithead/adapter-copilot-cli";
import { copilotCliHearth } from "@pithead/adapter-copilot-cli/hearth";
import { cursor } from "@pithead/adapter-cursor";
import { cursorHearth } from "@pithead/adapter-cursor/hearth";
import { devinCli } from "@pithead/adapter-devin-cli";
import { devinCliHearth } from "@pithead/adapter-devin-cli/hearth";
import { geminiCli } from "@pithead/adapter-gemini-cli";
import { geminiCliHearth } from "@pithead/adapter-gemini-cli/hearth";
import { kiro } from "@pithead/adapter-kiro";
import { kiroHearth } from "@pithead/adapter-kiro/hearth";
import { opencode } from "@pithead/adapter-opencode";
import { opencodeHearth } from "@pithead/adapter-opencode/hearth";
import type { HearthAdapter } from "@pithead/hearth-journal";
import type { Host } from "@pithead/host-kit";

export const ADAPTERS: readonly (readonly [Host, HearthAdapter])[] = [
  [claudeCode, claudeCodeHearth],
  [geminiCli, geminiCliHearth],
  [copilotCli, copilotCliHearth],
  [codex, codexHearth],
  [opencode, opencodeHearth],
  [antigravity, antigravityHearth],
  [devinCli, devinCliHearth],
  [kiro, kiroHearth],
  [augment, augmentHearth],
  [cursor, cursorHearth],
];
