import {
  type HookCall,
  type HookMoment,
  type HookProtocol,
  type HookSession,
  hostProcess,
  isFirstOfItsKind,
  isRepeat,
  listAt,
  textAt,
  textsAt,
  underParent,
} from "@pithead/host-kit/hook";

const MOMENTS: Readonly<Record<string, HookMoment>> = { SessionStart: "start", PreInvocation: "prompt" };
const SIGNS = { program: /^agy$/, headless: /^(-p|--print)$/ };

/** A hook runs in the folder of its hooks.json, so only the payload knows the project. */
const workspace = ({ payload }: HookCall): string | undefined => textsAt(payload, "workspacePaths")[0];

/**
 * Gives each conversation one SessionStart, at whichever comes first of that event and a PreInvocation. Of the
 * PreInvocations, which precede every call of the model, it keeps a turn's first. A subagent's events come under a
 * conversation of its own: from here on `conversationId` is the main one.
 */
function admit(sent: HookCall, tool: string): HookCall[] {
  if (isRepeat(sent, tool)) return [];
  const subagents = sent.event === "PreToolUse" ? listAt(sent.payload, "toolCall", "args", "Subagents") : [];
  const call = underParent(sent, tool, {
    key: "conversationId",
    workspace: workspace(sent),
    dispatches: subagents?.length ?? 0,
  });
  const { event, payload } = call;
  const own = textAt(payload, "conversationId");
  if (!own || !workspace(call) || !moment(call)) return [call];
  const start = isFirstOfItsKind(call, tool, `antigravity ${own}`) ? [{ ...call, event: "SessionStart" }] : [];
  return event === "PreInvocation" && !payload.invocationNum ? [...start, call] : start;
}

const moment = ({ event, payload }: HookCall): HookMoment | undefined =>
  payload.subagent ? undefined : MOMENTS[event];

export const antigravityProtocol: HookProtocol = {
  id: "antigravity",
  configFolder: ".agents",
  admit,
  session(call): HookSession | undefined {
    const id = textAt(call.payload, "conversationId");
    const directory = workspace(call);
    if (!id || !directory) return undefined;
    return {
      id,
      directory,
      ...(moment(call) && { transcript: textAt(call.payload, "transcriptPath"), ...hostProcess(SIGNS) }),
    };
  },
  moment,
  reply({ event }, text): string {
    // There any object without a decision denies the call, and a decision would pass over the user's permissions.
    if (event === "PreToolUse") return "";
    return JSON.stringify(text ? { injectSteps: [{ systemMessage: { systemMessage: text } }] } : {});
  },
};
