import {
  type HookCall,
  type HookProtocol,
  type HookSession,
  hostProcess,
  isRepeat,
  nestedReply,
  textAt,
  textsAt,
  underParent,
} from "@pithead/host-kit/hook";

const SIGNS = { program: /^(auggie|augment\.mjs)$/, headless: /^(-p|--print)$/ };

/** A subagent has neither. */
const opens = ({ event }: HookCall): boolean => event === "SessionStart" || event === "PromptSubmit";
const workspace = ({ payload, env }: HookCall): string | undefined =>
  env.AUGMENT_PROJECT_DIR || textsAt(payload, "workspace_roots")[0];

function admit(call: HookCall, tool: string): HookCall[] {
  if (isRepeat(call, tool)) return [];
  const dispatches = Number(call.event === "PreToolUse" && /^sub-agent/.test(textAt(call.payload, "tool_name") ?? ""));
  return [
    underParent(call, tool, { key: "conversation_id", workspace: workspace(call), isMain: opens(call), dispatches }),
  ];
}

export const augmentProtocol: HookProtocol = {
  id: "augment",
  configFolder: ".claude",
  admit,
  session(call): HookSession | undefined {
    const id = textAt(call.payload, "conversation_id");
    const directory = workspace(call);
    return id && directory ? { id, directory, ...(opens(call) && hostProcess(SIGNS)) } : undefined;
  },
  // It does not wait for the output of PromptSubmit.
  moment: ({ event }) => (event === "SessionStart" ? "start" : undefined),
  reply: nestedReply,
};
