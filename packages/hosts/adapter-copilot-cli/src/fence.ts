import { isPayload, patchedFiles, textAt, textsAt, valueAt } from "@pithead/host-kit/hook";
import type { Decision, FenceProtocol, HookRequest, ToolCall } from "@pithead/operator-fence/hook";

function searches(input: unknown, glob: string | undefined, content: boolean): ToolCall[] {
  const named = [textAt(input, "path") ?? [], textAt(input, "paths") ?? textsAt(input, "paths")].flat();
  return (named.length > 0 ? named : ["."]).map((path) => ({ kind: "search", path, glob, content }));
}

function readCalls(tool: string, input: unknown): ToolCall[] {
  const required = (field: string): string => {
    const text = textAt(input, field);
    if (text === undefined) throw new Error(`${tool} came without its ${field}`);
    return text;
  };
  switch (tool) {
    case "bash":
    case "powershell": {
      const background = textAt(input, "mode") === "async" || String(valueAt(input, "detach")) === "true";
      return [
        { kind: "shell", ...(tool === "powershell" && { dialect: tool }), command: required("command"), background },
      ];
    }
    case "view":
      return [{ kind: "read", path: required("path") }];
    case "create":
    case "edit":
      return [{ kind: "write", path: required("path") }];
    case "apply_patch": {
      // The patch's reader takes a header that is indented, too.
      const patch = isPayload(input) ? required("input") : String(input);
      return patchedFiles(patch.replace(/^[ \t]+/gm, "")).map((path) => ({ kind: "write", path }));
    }
    case "glob":
      return searches(input, required("pattern"), false);
    case "grep":
    case "rg":
      return searches(input, textAt(input, "glob"), true);
    // They wait for, or end, a command that was approved.
    case "read_bash":
    case "stop_bash":
    case "read_powershell":
    case "stop_powershell":
      return [{ kind: "internal", tool }];
    default:
      return [{ kind: "unknown", tool }];
  }
}

/** The fence as Copilot CLI's preToolUse hook. An approval is spoken: with no tool allowed, silence refuses a change. */
export const copilotCliFence: FenceProtocol = {
  read(payload: unknown): HookRequest {
    const tool = textAt(payload, "toolName");
    if (!tool) throw new Error("the payload names no tool call");
    const cwd = textAt(payload, "cwd");
    const [call, ...more] = readCalls(tool, valueAt(payload, "toolArgs")).map((part) => ({ ...part, cwd }));
    if (!call) throw new Error("the patch names no file");
    return { call, more };
  },
  write(decision: Decision): string {
    return JSON.stringify(
      decision.allowed
        ? { permissionDecision: "allow" }
        : { permissionDecision: "deny", permissionDecisionReason: decision.reason },
    );
  },
};
