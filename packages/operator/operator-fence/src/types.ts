/** A tool call in no host's words. Relative paths start at `cwd`, which defaults to the workspace. */
export type ToolCall = { cwd?: string } & (
  | { kind: "shell"; command: string; dialect?: "bash" | "powershell"; background?: boolean; unsandboxed?: boolean }
  | { kind: "read" | "write"; path: string }
  /** Lists names under `path`, or with `content` searches inside the files. `glob` narrows them. */
  | { kind: "search"; path: string; glob?: string; content: boolean }
  | { kind: "subagent"; name: string; background?: boolean; isolated?: boolean }
  | { kind: "mcp"; server: string; tool: string }
  | { kind: "web"; tool: string }
  /** Touches nothing but the agent's own state: its task list, a skill, its final answer. */
  | { kind: "internal"; tool: string }
  | { kind: "unknown"; tool: string }
);

export const RULES = [
  "secret",
  "outside",
  "git",
  "read-only",
  "test-file",
  "test-first",
  "network",
  "install",
  "system",
  "background",
  "operator",
  "unclear",
  "tool",
] as const;

export type Rule = (typeof RULES)[number];

/** `reason` is for the model: what was refused, and what to do instead. */
export type Decision = { allowed: true } | { allowed: false; rule: Rule; reason: string };

/** All that a decision asks of the disk. */
export interface Disk {
  /** With every link resolved. The path need not exist. */
  realPath(path: string): string;
  kind(path: string): "file" | "folder" | undefined;
  /** Empty for anything but a folder that can be read. */
  list(path: string): string[];
}
