import type { FileTree, Scratch } from "@pithead/test-kit";
import { type HostId, hostTools } from "../hosts/index.js";
import type { ModelRequest } from "../request.js";
import { runHost } from "../run-host.js";
import type { Step, ToolCall, Turn } from "../script.js";

export interface Stage {
  tools: ReturnType<typeof hostTools>;
  path(name: string): string;
  /** Dispatches the session's subagent, and waits for it. */
  delegate: Step[];
}

/** A prompt with the model's answers to it, or a compaction with its summary. */
export type Exchange = { prompt: string; steps: Step[] } | { summary: string };

/** A session of several turns that ends unfinished, and what its successor must learn. */
export interface LongSession {
  files: FileTree;
  /** Runs once the project is a repository. */
  prepare?(scratch: Scratch): void;
  subagent?: { brief: string; report: string };
  exchanges(stage: Stage): Exchange[];
  /** By name, the words that show each fact to have arrived. */
  facts: Readonly<Record<string, string>>;
}

const CONTINUE: Record<HostId, string[]> = {
  "claude-code": ["--continue"],
  codex: ["resume", "--last", "-"],
  "gemini-cli": ["--resume", "latest"],
  "copilot-cli": ["--continue"],
  opencode: ["--continue"],
};

export const saying = (text: string, call: ToolCall): Turn => ({ text, tools: [call] });

/** Codex does not wait for a subagent by itself. */
const codexWait = ({ toolResults }: ModelRequest): ToolCall => ({
  name: "wait_agent",
  namespace: "multi_agent_v1",
  input: { targets: [JSON.parse(toolResults[0] ?? "").agent_id], timeout_ms: 120_000 },
});

/** Plays it in the real CLI, which is reopened for each turn. */
export async function playSession(host: HostId, scratch: Scratch, session: LongSession): Promise<void> {
  const { brief = "", report = "" } = session.subagent ?? {};
  const tools = hostTools(host);
  const delegate = [tools.subagent(brief, brief), ...(host === "codex" ? [codexWait] : [])];
  const reportStep =
    host === "gemini-cli" ? { name: "complete_task", input: { result: { response: report } } } : report;
  session.prepare?.(scratch);
  for (const [index, exchange] of session.exchanges({ tools, path: scratch.path, delegate }).entries()) {
    const steps = "steps" in exchange ? [...exchange.steps] : [];
    let last: Step = "Done.";
    await runHost(host, scratch, {
      prompt: "prompt" in exchange ? exchange.prompt : "/compact",
      script(request) {
        if ("summary" in exchange) return exchange.summary;
        if (request.tools.length === 0) return "A title";
        if (brief && request.prompt.includes(brief)) return reportStep;
        // A CLI tries again after an error, and gets the same.
        last = steps.shift() ?? last;
        return typeof last === "function" ? last(request) : last;
      },
      subscription: true,
      // Codex's sandbox keeps .git read-only.
      args: [...(host === "codex" ? ["--add-dir", scratch.path(".git")] : []), ...(index > 0 ? CONTINUE[host] : [])],
      // Copilot refuses that flag on a resumed session.
      without: index > 0 ? ["--trust-folder"] : [],
      env: { COPILOT_ALLOW_ALL: "true" },
    });
  }
}

/** CoalHearth's block alone, since a host adds the branch and the latest commits by itself. Empty if there is none. */
export function blockIn({ text }: Pick<ModelRequest, "text">): string {
  return /# CoalHearth Warm-Resume Recovery.*?--include-untracked`\./s.exec(text)?.[0] ?? "";
}

export function missingFacts({ facts }: LongSession, text: string): string[] {
  return Object.keys(facts).filter((name) => !text.includes(facts[name] ?? ""));
}
