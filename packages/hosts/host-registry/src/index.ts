import { antigravity } from "@pithead/adapter-antigravity";
import { augment } from "@pithead/adapter-augment";
import { claudeCode } from "@pithead/adapter-claude-code";
import { codex } from "@pithead/adapter-codex";
import { copilotCli } from "@pithead/adapter-copilot-cli";
import { cursor } from "@pithead/adapter-cursor";
import { devinCli } from "@pithead/adapter-devin-cli";
import { geminiCli } from "@pithead/adapter-gemini-cli";
import { kiro } from "@pithead/adapter-kiro";
import { opencode } from "@pithead/adapter-opencode";
import type { Host } from "@pithead/host-kit";

/** A new host is a row here and in `hearth.ts`, and an entry in each tool's `hooks` folder. */
export const HOSTS: readonly Host[] = [
  claudeCode,
  geminiCli,
  copilotCli,
  codex,
  opencode,
  antigravity,
  devinCli,
  kiro,
  augment,
  cursor,
];
