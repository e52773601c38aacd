import { leaveReply } from "@pithead/face-factory/hook";
import { type HookCall, listAt, type ReportProblem, textAt } from "@pithead/host-kit/hook";
import { readRecords } from "@pithead/workspace-fs";

/** The plugin's subagent, as Claude Code names it. */
export const WORKER_AGENT = "coalface:worker";

/** SubagentStop does not say what the subagent was asked. The first message of its transcript does. */
function briefOf(transcript: string): string | undefined {
  const first = readRecords(transcript).records.find((record) => textAt(record, "type") === "user");
  const blocks = listAt(first, "message", "content");
  return blocks ? blocks.map((block) => textAt(block, "text")).join("\n") : textAt(first, "message", "content");
}

/** Saves a finished worker's reply beside its order, so that the conductor need not retype it. */
export function collectWorkerReply({ payload }: HookCall, report: ReportProblem): void {
  if (textAt(payload, "agent_type") !== WORKER_AGENT) return;
  const transcript = textAt(payload, "agent_transcript_path");
  const brief = transcript && briefOf(transcript);
  const reply = textAt(payload, "last_assistant_message") ?? "";
  if (!brief || !leaveReply(brief, reply, textAt(payload, "cwd") ?? ".")) {
    report("skipped", "A worker's brief names no order, so its reply was not collected.");
  }
}
