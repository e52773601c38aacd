import { claudeCodeTranscript } from "@pithead/adapter-claude-code/transcript";
import { codexTranscript } from "@pithead/adapter-codex/transcript";
import { copilotCliTranscript } from "@pithead/adapter-copilot-cli/transcript";
import { geminiCliTranscript } from "@pithead/adapter-gemini-cli/transcript";
import { opencodeTranscript } from "@pithead/adapter-opencode/transcript";
import type { TranscriptReader } from "@pithead/hearth-journal/transcript";

/** The hosts whose own record of a session can be read. */
export const READERS: readonly TranscriptReader[] = [
  claudeCodeTranscript,
  geminiCliTranscript,
  copilotCliTranscript,
  codexTranscript,
  opencodeTranscript,
];
