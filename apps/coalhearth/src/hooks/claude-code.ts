import { claudeCodeHearth } from "@pithead/adapter-claude-code/hearth";
import { isCodex } from "@pithead/adapter-codex/hook";
import { isCopilot } from "@pithead/adapter-copilot-cli/hook";
import { isCursor } from "@pithead/adapter-cursor/hook";
import { isDevin } from "@pithead/adapter-devin-cli/hook";
import type { HearthAdapter } from "@pithead/hearth-journal";
import { type Hook, type HookCall, runHookProcess } from "@pithead/host-kit/hook";
import { hookFor } from "./hook-for.js";

const own = hookFor(claudeCodeHearth);
const guest = (adapter: HearthAdapter): Hook => hookFor(adapter, claudeCodeHearth);

/** Four other hosts run Claude Code's plugins, with payloads and replies of their own. */
async function route(call: HookCall): Promise<Hook> {
  if (isCursor(call)) return guest((await import("@pithead/adapter-cursor/hearth")).cursorHearth);
  if (isCodex(call)) return guest((await import("@pithead/adapter-codex/hearth")).codexHearth);
  if (isDevin(call)) return guest((await import("@pithead/adapter-devin-cli/hearth")).devinCliHearth);
  if (isCopilot(call)) return guest((await import("@pithead/adapter-copilot-cli/hearth")).copilotCliHearth);
  return own;
}

void runHookProcess(own, route).then(() => process.exit());
