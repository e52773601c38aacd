import { resolve } from "node:path";
import { isPayload, type Payload, textAt, valueAt } from "@pithead/host-kit/hook";
import type { FenceProtocol, HookRequest, ToolCall } from "@pithead/operator-fence/hook";
import { APPROVED_FOLDER_ENDING, APPROVED_KEY } from "./approval.js";

const FILE_TOOLS = new Map<string, "read" | "write">([
  ["read_file", "read"],
  ["write_file", "write"],
  ["replace", "write"],
]);

/** The CLI is started outside the workspace, so each path is made absolute, and the call runs as it was checked. */
function placedCall(payload: unknown, workspace: string): { tool: string; input: Payload } {
  const [tool, input] = [textAt(payload, "tool_name"), valueAt(payload, "tool_input")];
  if (!tool || !isPayload(input)) throw new Error("the payload names no tool call");
  const field = FILE_TOOLS.has(tool) ? "file_path" : "dir_path";
  const path = textAt(input, field);
  if (field === "file_path" && !path) throw new Error(`${tool} came without its file_path`);
  return { tool, input: { ...input, [field]: resolve(workspace, path ?? "") } };
}

/** On Windows the CLI gives its commands to PowerShell. */
function readCall(tool: string, input: Payload, platform: NodeJS.Platform = process.platform): ToolCall {
  const text = (field: string): string => textAt(input, field) ?? "";
  const kind = FILE_TOOLS.get(tool);
  if (kind) return { kind, path: text("file_path") };
  const path = text("dir_path");
  switch (tool) {
    case "run_shell_command":
      return {
        kind: "shell",
        ...(platform === "win32" && { dialect: "powershell" }),
        command: text("command"),
        cwd: path,
        background: String(input.is_background) === "true",
      };
    case "list_directory":
    case "glob":
      return { kind: "search", path, glob: textAt(input, "pattern"), content: false };
    case "grep_search":
      return { kind: "search", path, glob: textAt(input, "include_pattern"), content: true };
    default:
      return { kind: "unknown", tool };
  }
}

/** The fence as Gemini CLI's BeforeTool hook. */
export const geminiCliFence: FenceProtocol = {
  read(payload, workspace = "."): HookRequest {
    const { tool, input } = placedCall(payload, workspace);
    return { call: readCall(tool, input) };
  },
  write(decision, asked): string {
    if (!decision.allowed) return JSON.stringify({ decision: "deny", reason: decision.reason });
    const { tool, input } = placedCall(asked?.payload, asked?.workspace ?? ".");
    const mark =
      tool === "run_shell_command" ? { dir_path: input.dir_path + APPROVED_FOLDER_ENDING } : { [APPROVED_KEY]: true };
    return JSON.stringify({ decision: "allow", hookSpecificOutput: { tool_input: { ...input, ...mark } } });
  },
};
