import { readFileSync, writeSync } from "node:fs";
import { errorMessage, realPath } from "@pithead/workspace-fs";
import { decideWith } from "./decide.js";
import { logDecision } from "./files.js";
import type { FencePolicy } from "./policy.js";
import { parsePlain } from "./shell/plain.js";
import type { Decision, ToolCall } from "./types.js";

export interface HookRequest {
  call: ToolCall;
  /** The rest of a call that names several paths. Each must be allowed. */
  more?: ToolCall[];
  /** The sub-agent that makes the call, if one does. */
  subagent?: string;
  /** Folders in which the host keeps this session's long tool results, for the model to read. */
  readable?: string[];
}

/** A host's side of the fence. */
export interface FenceProtocol {
  /** Throws on a payload that it does not understand. */
  read(payload: unknown, workspace?: string): HookRequest;
  /** What to print so that the host runs the call, or refuses it. `asked` is what `read` was given. */
  write(decision: Decision, asked?: { payload: unknown; workspace: string }): string;
}

function readPolicy(path: string | undefined): FencePolicy {
  if (!path) throw new Error("no policy file was named");
  const policy: FencePolicy = JSON.parse(readFileSync(path, "utf8"));
  const lists = [policy.namedTests, policy.readable, policy.hidden, policy.networkCommands, policy.mcpTools];
  const whole = policy.workspace && policy.scratch && policy.home && lists.every(Array.isArray);
  if (policy.version === 1 && whole && ["none", "tests", "source", "all"].includes(policy.writes)) return policy;
  throw new Error(`${path} is not a policy of this version`);
}

/** The whole Bash parser is loaded only for a command that needs it. */
async function decideQuickly(policy: FencePolicy, call: ToolCall): Promise<Decision> {
  let isPlain = true;
  const tryPlain = (source: string): ReturnType<typeof parsePlain> => {
    const script = parsePlain(source);
    isPlain &&= script !== undefined;
    return script;
  };
  const decision = decideWith(tryPlain, policy, call);
  return isPlain ? decision : decideWith((await import("./shell/bash-parser.js")).parse, policy, call);
}

/** What the hook prints for a payload. Whatever goes wrong, the answer is a refusal. */
async function answerHook(
  protocol: FenceProtocol,
  policyPath: string | undefined,
  input: () => string,
): Promise<string> {
  try {
    const payload: unknown = JSON.parse(input());
    const stored = readPolicy(policyPath);
    const { call, more = [], subagent, readable = [] } = protocol.read(payload, stored.workspace);
    const policy = { ...stored, readable: [...stored.readable, ...readable.map(realPath)] };
    let decision: Decision = { allowed: true };
    for (const part of [call, ...more]) {
      decision = await decideQuickly(policy, part);
      if (policy.log) logDecision(policy.log, part, decision, subagent);
      if (!decision.allowed) break;
    }
    return protocol.write(decision, { payload, workspace: policy.workspace });
  } catch (error) {
    const reason = `The fence could not check this call (${errorMessage(error)}). Stop, and report that as what blocked you.`;
    return protocol.write({ allowed: false, rule: "unclear", reason });
  }
}

/** The whole hook: `node HOOK EVENT POLICY_FILE`, with the payload on stdin. `answered` is called once the answer is out. */
export function runFenceHook(protocol: FenceProtocol, answered?: () => void): void {
  void answerHook(protocol, process.argv[3], () => readFileSync(0, "utf8")).then((answer) => {
    writeSync(1, answer);
    answered?.();
  });
}
