import { claudeCodeProtocol } from "@pithead/adapter-claude-code/hook";
import { codexProtocol, isCodex } from "@pithead/adapter-codex/hook";
import { copilotCliProtocol, isCopilot } from "@pithead/adapter-copilot-cli/hook";
import { cursorProtocol, isCursor } from "@pithead/adapter-cursor/hook";
import { devinCliProtocol, isDevin } from "@pithead/adapter-devin-cli/hook";
import { faceHook } from "@pithead/face-factory/hook";
import { type Hook, type HookCall, runHookProcess } from "@pithead/host-kit/hook";
import { collectWorkerReply } from "./worker-reply.js";

const start = faceHook(claudeCodeProtocol, { remindsOfUpdates: true });

const answer: Hook["answer"] = (call, report) => {
  if (call.event === "SubagentStop") collectWorkerReply(call, report);
  return start.answer(call, report);
};

const own: Hook = { ...start, answer };

/** Four other hosts run Claude Code's plugins, with payloads and replies of their own. */
function route(call: HookCall): Hook {
  if (isCursor(call)) return faceHook(cursorProtocol);
  if (isCodex(call)) return faceHook(codexProtocol);
  if (isDevin(call)) return faceHook(devinCliProtocol);
  return isCopilot(call) ? faceHook(copilotCliProtocol) : own;
}

void runHookProcess(own, route).then(() => process.exit());
