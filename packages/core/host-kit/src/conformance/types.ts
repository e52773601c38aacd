import type { Env } from "@pithead/workspace-fs";
import type { Payload } from "../hook/protocol.js";
import type { HookEvent, Host } from "../host.js";

/** One thing that a host would send. It is delivered only if the tool's wiring asks for it. */
export interface HostCall {
  event: string;
  payload: Payload;
  /** The name that a matcher is tested against. */
  tool?: string;
}

/** The session that is being played. */
export interface Actor {
  session: string;
  /** A session id of its own for its subagent, on hosts that give one. */
  subagent: string;
  project: string;
  home: string;
  /** A payload from the fixtures, moved into this project and home. */
  fixture(name: string): Payload;
}

/** What a host sends when its agent does each thing. Paths are absolute. */
export interface Moves {
  start(actor: Actor): HostCall[];
  /** `told` is what hooks have said so far, which some hosts quote in the prompt. */
  prompt(actor: Actor, text: string, told: string): HostCall[];
  edit(actor: Actor, path: string): HostCall[];
  /** A command that exits 3. */
  failCommand?(actor: Actor, command: string): HostCall[];
  checklist?(actor: Actor, done: string, open: string): HostCall[];
  /** A subagent is dispatched and edits a file. */
  startSubagent?(actor: Actor, brief: string, path: string): HostCall[];
  endSubagent?(actor: Actor, brief: string, outcome: string): HostCall[];
  /** The turn ends, and a headless host exits. */
  finish(actor: Actor): HostCall[];
  /** All that it sends once the model answers 429, be that nothing. */
  hitLimit(actor: Actor): HostCall[];
  cancel?(actor: Actor): HostCall[];
  compact?(actor: Actor): HostCall[];
  /** The end of a call to a tool by this name, with no arguments. */
  useTool(actor: Actor, name: string): HostCall;
}

export type CaseName =
  | "killed"
  | "finished"
  | "limit"
  | "limit's cause"
  | "cancelled"
  | "failed command"
  | "checklist"
  | "subagent"
  | "nudge"
  | "compaction"
  | "own text"
  | "two wirings"
  | "own config folder"
  | "unknown input"
  | "garbage"
  | "install";

export interface HostUnderTest {
  host: Host;
  /** CoalHearth's built folder. */
  dist: string;
  /** What CoalHearth wires on this host. */
  events: readonly HookEvent[];
  /** A JSON file with `payloads` by name, in which the project is `/home/dev/shop`, and the `source` that they have. */
  fixtures: string | URL;
  moves: Moves;
  /** The variables that the host gives a hook. */
  env?(actor: Actor): Env;
  /** What of a hook's output the model gets. It should throw on output that the host would not accept. */
  heard(stdout: string, event: string): string | undefined;
  /**
   * For a host that loads the bundle instead of running it: a script that stands in for the host. It gets the bundle's
   * path and the number of wirings as arguments, and a session's calls as a JSON list on stdin.
   */
  loader?: string;
  /** The cases that the host cannot support, each with the reason. */
  unsupported: Partial<Record<CaseName, string>>;
}
