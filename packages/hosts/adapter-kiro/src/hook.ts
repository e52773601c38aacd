import {
  type HookCall,
  type HookMoment,
  type HookProtocol,
  type HookSession,
  hostProcess,
  isRepeat,
  textAt,
} from "@pithead/host-kit/hook";
import { AGENT_EVENTS } from "./generations.js";

const MOMENTS: Readonly<Record<string, HookMoment>> = { SessionStart: "start", UserPromptSubmit: "prompt" };
const SIGNS = { program: /^kiro-cli/, headless: /^--no-interactive$/ };

/** Events get the names of version 3. A subagent is marked, when the variable names another session than the payload. */
function admit(sent: HookCall, tool: string): HookCall[] {
  const event = Object.keys(AGENT_EVENTS).find((name) => AGENT_EVENTS[name] === sent.event) ?? sent.event;
  const main = sent.env.KIRO_SESSION_ID;
  const own = textAt(sent.payload, "session_id");
  const marks = main && { session_id: main, subagent: own === main ? undefined : own };
  const call = { ...sent, event, payload: { ...sent.payload, ...marks } };
  return isRepeat(call, tool, { ...sent.payload, hook_event_name: event }) ? [] : [call];
}

const moment = ({ event, payload }: HookCall): HookMoment | undefined =>
  payload.subagent ? undefined : MOMENTS[event];

export const kiroProtocol: HookProtocol = {
  id: "kiro",
  configFolder: ".claude",
  admit,
  session(call): HookSession | undefined {
    const directory = textAt(call.payload, "cwd");
    const named = textAt(call.payload, "session_id");
    const host = moment(call) || !named ? hostProcess(SIGNS) : {};
    // Some 2.x releases name no session when headless, where a process has only one.
    return directory ? { id: named ?? `process-${host.pid ?? process.ppid}`, directory, ...host } : undefined;
  },
  moment,
  reply: (_, text) => text,
};
