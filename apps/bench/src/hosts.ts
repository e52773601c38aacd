import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { createScratch, type Scratch } from "@pithead/test-kit";
import { hookPath, type Row, ratioToBareNode, type Subject, timeOnce } from "./measure.js";

type Edit = (path: string, project: string) => [event: string, payload: object];

const edited = (tool_name: string, tool_input: object, more: object): object => ({ tool_name, tool_input, ...more });

/** An edit, as each host that runs command hooks reports it. Claude Code's is in CoalHearth's own suite. */
const EDITS: Readonly<Record<string, Edit>> = {
  "gemini-cli": (file_path, cwd) => ["AfterTool", edited("replace", { file_path }, { session_id: "s", cwd })],
  "copilot-cli": (path, cwd) => ["postToolUse", { sessionId: "s", cwd, toolName: "edit", toolArgs: { path } }],
  codex: (path, cwd) => [
    "PostToolUse",
    edited("apply_patch", { command: `*** Update File: ${path}\n@@\n-a\n+b\n` }, { session_id: "s", cwd }),
  ],
  antigravity: (TargetFile, project) => [
    "PostToolUse",
    { conversationId: "s", workspacePaths: [project], toolCall: { name: "write_to_file", args: { TargetFile } } },
  ],
  "devin-cli": (file_path, cwd) => ["PostToolUse", edited("edit", { file_path }, { session_id: "s", cwd })],
  kiro: (path, cwd) => ["postToolUse", edited("fs_write", { path }, { session_id: "s", cwd })],
  augment: (path, project) => [
    "PostToolUse",
    edited("save-file", { path }, { conversation_id: "s", workspace_roots: [project] }),
  ],
  cursor: (file_path, project) => [
    "postToolUse",
    edited("Write", { file_path }, { conversation_id: "s", workspace_roots: [project] }),
  ],
};

/** The notes by which wirings agree on a step grow with use, so they start at their usual size. */
function fillNotes({ home, write }: Scratch): void {
  const path = `${home}/.pithead/notes/coalhearth.steps.jsonl`;
  const [line = ""] = readFileSync(path, "utf8").split("\n");
  const other = `${JSON.stringify({ ...JSON.parse(line), key: "other" })}\n`;
  write({ [`${path}.old`]: other.repeat(540), [path]: other.repeat(200) });
}

function stepRow(host: string, edit: Edit, scratch: Scratch): Row {
  const [event, payload] = edit(scratch.path("cart.js"), scratch.project);
  let timestamp = 0;
  const step: Subject = {
    args: [hookPath("coalhearth", host), event],
    input: () => JSON.stringify({ ...payload, timestamp: timestamp++ }),
  };
  timeOnce(scratch, step);
  fillNotes(scratch);
  const sessions = scratch.path(".claude/coalhearth/sessions");
  const log = `${sessions}/${readdirSync(sessions).find((name) => name.endsWith(".jsonl"))}`;
  const { size } = statSync(log);
  const measured: Subject = {
    ...step,
    prepare: () => truncateSync(log, size),
    check: () => assert.ok(statSync(log).size > size),
  };
  return { what: `A journal step on ${host}`, figure: ratioToBareNode(scratch, measured, 100), target: 1.3 };
}

export async function hostsSuite(): Promise<Row[]> {
  return Object.entries(EDITS).map(([host, edit]) => {
    const scratch = createScratch({ "cart.js": "export {};\n" });
    try {
      scratch.initGit();
      return stepRow(host, edit, scratch);
    } finally {
      scratch.dispose();
    }
  });
}
