import type { Env } from "@pithead/workspace-fs";
import type { HookIdentity } from "./hook/protocol.js";

/** A host's event that a tool wants to hear. */
export interface HookEvent {
  /** The host's own name for it. */
  event: string;
  /** The host's pattern for tool names. */
  matcher?: string;
  /** The host need not wait for the hook. Only for a host that knows `async`. */
  async?: true;
}

/** A tool, as install, uninstall and doctor see it. */
export interface Tool {
  /** The command's name, such as `coalhearth`. */
  name: string;
  version: string;
  description: string;
  /** The built folder: `main.js`, `hooks/<host>.cjs` and the Claude Code plugin's files. */
  dist: string;
  /** By host id. A host that is not listed gets no hooks. */
  hooks: Readonly<Record<string, readonly HookEvent[]>>;
  /** A folder with a SKILL.md, from `dist`. It is copied to where each host looks for skills. */
  skill?: string;
}

export interface Machine {
  env: Env;
  platform: NodeJS.Platform;
  home: string;
  /** The project that the user is in, if any. Some hosts ask for trust in it even for the user's own hooks. */
  currentProject?: string;
}

/** Where wiring goes: into a project, or without one into the user's own settings. */
export interface Place extends Machine {
  project?: string;
}

export interface WiringContext extends Place {
  tool: Pick<Tool, "name" | "description">;
  events: readonly HookEvent[];
  /** The tool's installed copy. */
  bundle: string;
  /** The shell command that runs the tool's hook for an event. */
  command(event: string): string;
  /** The same as one simple command, for a host that appends to it or has no shell. It may exit with an error. */
  bareCommand(event: string): string;
  /** The hook's time limit, in the host's unit. */
  timeout: number;
}

export type Marker = string | readonly string[];

export interface SettingsEntry {
  /**
   * - `item`: a member of the list at `at`, known again by the file's `marker`.
   * - `value`: a key that is ours by its name.
   * - `default`: a key that the file needs, set only if it is missing.
   * - `leftover`: the host's own record of us. Never written, only removed.
   */
  kind: "item" | "value" | "default" | "leftover";
  at: readonly string[];
  value?: unknown;
}

export type JsonLiberty = "comments" | "trailing commas" | "a byte order mark";

/** A JSON file that we share with the user. */
export interface SettingsFile {
  path: string;
  entries: readonly SettingsEntry[];
  /** Text that only our items hold, or several such texts. Default: the path of the hook's bundle. */
  marker?: Marker;
  /** What makes the host ignore this file, although we can edit it. */
  rejects?: readonly JsonLiberty[];
  /** For entries that serve more than one place: they stay while this `tool`, or `any` tool, is wired to the host. */
  sharedBy?: "tool" | "any";
}

/** A file that is wholly ours. Its text must name the tool's installed copy, by which it is known again. */
export interface OwnFile {
  path: string;
  text: string;
  executable?: boolean;
}

export interface Wiring {
  files: readonly (SettingsFile | OwnFile)[];
  /** The host runs a copy of the tool that it fetched itself. */
  runsOwnCopy?: boolean;
}

export interface Finding {
  /** A `problem` means that the tool does not work there. */
  level: "ok" | "warning" | "problem";
  topic: string;
  /** For a warning or a problem: the cause, then the remedy. */
  message: string;
}

/** One coding agent: how to find it, wire a tool into it, and tell whether it will run that wiring. */
export interface Host extends HookIdentity {
  name: string;
  /** `validated`: its real CLI passes our end-to-end tests. `works-with`: written from its documents. */
  tier: "validated" | "works-with";
  testedVersion?: string;
  /** Older releases would skip our hooks. */
  minimumVersion?: string;
  /** Its commands' names on PATH. */
  executables: readonly string[];
  /** The events that a tool needs in order to speak when a session starts. */
  startEvents: readonly HookEvent[];
  /** Absent when hooks run inside the host's process. */
  timeoutUnit?: "seconds" | "milliseconds";
  /** Its folder of user settings. That it exists shows that the host is in use. */
  userFolder(machine: Machine): string;
  wiring(context: WiringContext): Wiring;
  /** The folder that holds skill folders. Absent when the tool's plugin brings the skill. */
  skillsFolder?(place: Place): string;
  /** What the user must do before the host runs hooks, in a sentence for the docs. */
  trustStep?: string;
  /** Reads the host's own records of trust and of hooks switched off. */
  checkTrust?(context: WiringContext): Finding[];
}
