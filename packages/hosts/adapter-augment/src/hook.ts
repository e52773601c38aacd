import {
  type HookCall,
  type HookProtocol,
  type HookSession,
  hostProcess,
  isRepeat,
  nestedReply,
  stepsSoFar,
  textAt,
  textsAt,
} from "@pithead/host-kit/hook";

const SIGNS = { program: /^auggie$/, headless: /^(-p|--print)$/ };

/** 0.x has no prompt event: its Stop quotes the request, which then comes just before it. */
function admit(call: HookCall, tool: string): HookCall[] {
  if (isRepeat(call, tool)) return [];
  const { event, payload } = call;
  if (event !== "PromptSubmit" && event !== "Stop") return [call];
  const wasAsked = stepsSoFar(call, tool, `augment ${payload.conversation_id}`, event).includes("PromptSubmit");
  const user_prompt = textAt(payload, "conversation", "userPrompt");
  if (wasAsked || !user_prompt) return [call];
  return [{ ...call, event: "PromptSubmit", payload: { ...payload, user_prompt } }, call];
}

export const augmentProtocol: HookProtocol = {
  id: "augment",
  configFolder: ".claude",
  admit,
  session({ event, payload, env }): HookSession | undefined {
    const id = textAt(payload, "conversation_id");
    const directory = env.AUGMENT_PROJECT_DIR || textsAt(payload, "workspace_roots")[0];
    const opens = event === "SessionStart" || event === "PromptSubmit";
    return id && directory ? { id, directory, ...(opens && hostProcess(SIGNS)) } : undefined;
  },
  // No output of PromptSubmit is documented to reach the model.
  moment: ({ event }) => (event === "SessionStart" ? "start" : undefined),
  reply: nestedReply,
};
