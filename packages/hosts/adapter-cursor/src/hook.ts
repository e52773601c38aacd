import {
  type HookCall,
  type HookProtocol,
  type HookSession,
  hostProcess,
  isFirstOfItsKind,
  isRepeat,
  textAt,
  textsAt,
  underParent,
} from "@pithead/host-kit/hook";

const SIGNS = { program: /^(cursor-)?agent$/, headless: /^(-p|--print)$/ };

/** Whether it is Cursor that runs a hook wired for Claude Code. It sends such a hook its own payloads. */
export const isCursor = ({ payload }: HookCall): boolean => "cursor_version" in payload;

const ownName = (event: string): string =>
  event === "UserPromptSubmit" ? "beforeSubmitPrompt" : event.replace(/^./, (first) => first.toLowerCase());

/** Only a main conversation has these. */
const opens = (event: string): boolean => event === "sessionStart" || event === "beforeSubmitPrompt";

/** On Windows a root is written `/c:/...`. */
const workspace = ({ payload, env }: HookCall): string | undefined =>
  env.CURSOR_PROJECT_DIR || textsAt(payload, "workspace_roots")[0]?.replace(/^\/(?=[a-z]:)/i, "");

/** A headless run sends no stop, so its end says how its one turn went. After a stop, an end says nothing of that. */
function missingStop(call: HookCall, tool: string): HookCall[] {
  const { event, payload } = call;
  if (payload.subagent || (event !== "stop" && event !== "sessionEnd")) return [];
  const isFirst = isFirstOfItsKind(call, tool, `cursor ${payload.conversation_id}`);
  const endsTurn = event === "sessionEnd" && ["completed", "aborted", "error"].includes(String(payload.reason));
  return isFirst && endsTurn ? [{ ...call, event: "stop", payload: { ...payload, status: payload.reason } }] : [];
}

/** A subagent's events come under a conversation of its own. From here on `conversation_id` is the main one. */
function admit(sent: HookCall, tool: string): HookCall[] {
  const call = { ...sent, event: ownName(sent.event) };
  const { event, payload } = call;
  if (isRepeat(call, tool, { ...payload, hook_event_name: event })) return [];
  const dispatches = Number(event === "preToolUse" && payload.tool_name === "Task");
  const kinship = { key: "conversation_id", workspace: workspace(call), isMain: opens(event), dispatches };
  const admitted = underParent(call, tool, kinship);
  return [...missingStop(admitted, tool), admitted];
}

export const cursorProtocol: HookProtocol = {
  id: "cursor",
  configFolder: ".claude",
  admit,
  session(call): HookSession | undefined {
    const id = textAt(call.payload, "conversation_id");
    const directory = workspace(call);
    if (!id || !directory) return undefined;
    return {
      id,
      directory,
      ...(opens(call.event) && { transcript: textAt(call.payload, "transcript_path"), ...hostProcess(SIGNS) }),
    };
  },
  // The documented output of beforeSubmitPrompt has no text for the model.
  moment: ({ event }) => (event === "sessionStart" ? "start" : undefined),
  reply({ event, payload }, text): string {
    // Some releases take silence here for a refusal. Starting a subagent approves nothing that it goes on to do.
    if (ownName(event) === "preToolUse" && payload.tool_name === "Task") return '{"permission":"allow"}';
    if (ownName(event) === "beforeSubmitPrompt") return '{"continue":true}';
    return text && JSON.stringify({ additional_context: text });
  },
};
