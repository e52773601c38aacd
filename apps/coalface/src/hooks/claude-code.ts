import { claudeCodeProtocol } from "@pithead/adapter-claude-code/hook";
import { faceHook } from "@pithead/face-factory/hook";
import { type Hook, runHookProcess } from "@pithead/host-kit/hook";
import { collectWorkerReply } from "./worker-reply.js";

const start = faceHook(claudeCodeProtocol, { remindsOfUpdates: true });

const answer: Hook["answer"] = (call, report) => {
  if (call.event === "SubagentStop") collectWorkerReply(call, report);
  return start.answer(call, report);
};

void runHookProcess({ ...start, answer });
