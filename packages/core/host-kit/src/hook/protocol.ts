import type { Env } from "@pithead/workspace-fs";

/** A host's JSON. Nothing in it is trusted to be there, or to have its documented type. */
export type Payload = Readonly<Record<string, unknown>>;

/** One start of a hook by a host. */
export interface HookCall {
  /** The host's own name for the event. */
  event: string;
  payload: Payload;
  env: Env;
  /** Which wiring started the hook, since a host may run several of one tool's. */
  wiring?: string;
  /** Takes a line for the person at the keyboard. */
  tellUser?(line: string): void;
}

export interface HookIdentity {
  /** A host id, such as `claude-code`. */
  id: string;
  /** The folder whose config is read first. */
  configFolder: ".claude" | ".agents" | ".gemini";
}

export interface HookSession {
  /** The main session's id, also when a subagent caused the event. */
  id: string;
  /** The host's project directory, else the payload's. */
  directory: string;
  /** The host's own process, where it can be known. */
  pid?: number;
  /** Whether a person is at the keyboard, where it can be known. */
  attended?: boolean;
  transcript?: string;
}

/** The two moments at which a tool may speak to the model. */
export type HookMoment = "start" | "prompt";

/** How one host talks to a hook, whichever of our tools the hook belongs to. */
export interface HookProtocol extends HookIdentity {
  /**
   * Turns what the host sent into the calls that a tool should see: none when another wiring has taken this step,
   * two when it stands for a start as well. The other methods but `reply` get only what it returns.
   */
  admit?(call: HookCall, tool: string): HookCall[];
  /** `undefined` when the payload names no session. */
  session(call: HookCall): HookSession | undefined;
  /** The moment that this call is, if the host passes our output on to the model here. */
  moment(call: HookCall): HookMoment | undefined;
  /**
   * What to print so that `text` reaches the model. With `""`, what the host expects of a silent hook.
   * `forUser` is a line for the person, on a host that has a channel for that.
   */
  reply(call: HookCall, text: string, forUser?: string): string;
}
