import {
  type HookProtocol,
  type HookSession,
  hostProcess,
  isRepeat,
  nestedReply,
  textAt,
  textsAt,
} from "@pithead/host-kit/hook";

const SIGNS = { program: /^(auggie|augment\.mjs)$/, headless: /^(-p|--print)$/ };

export const augmentProtocol: HookProtocol = {
  id: "augment",
  configFolder: ".claude",
  admit: (call, tool) => (isRepeat(call, tool) ? [] : [call]),
  session({ event, payload, env }): HookSession | undefined {
    const id = textAt(payload, "conversation_id");
    const directory = env.AUGMENT_PROJECT_DIR || textsAt(payload, "workspace_roots")[0];
    const opens = event === "SessionStart" || event === "PromptSubmit";
    return id && directory ? { id, directory, ...(opens && hostProcess(SIGNS)) } : undefined;
  },
  // Nothing documents that the output of PromptSubmit reaches the model.
  moment: ({ event }) => (event === "SessionStart" ? "start" : undefined),
  reply: nestedReply,
};
