import { type AgentEvent, type AgentResult, capabilitiesOf, type McpServer } from "@pithead/agent-kit";
import { agentBlockedUntil, bookedCall, type Runner, spentToday } from "@pithead/operator-loop";
import { cutText, oneLine, PitheadError } from "@pithead/workspace-fs";
import { dateTime } from "@pithead/workspace-fs/internal/format";
import { appendChat, makeSpiritFolder, readChat } from "./chat-log.js";
import { foldChat } from "./conversation.js";
import { systemPrompt, turnPrompt } from "./prompt.js";
import type { Desk } from "./run-command.js";
import { CONTEXT_VARIABLE, type ToolContext } from "./tools.js";

/** Ends a reply that keeps running commands. */
const MAX_REPLY_USD = 2;
const SMALLEST_REPLY_USD = 0.01;

export interface Turn {
  desk: Desk;
  toolsCommand: readonly [string, ...string[]];
  runner: Runner;
  message?: string;
  signal: AbortSignal;
  onEvent(event: AgentEvent): void;
}

const unanswered = (message: string): PitheadError => new PitheadError("SPIRIT_FAILED", message, { exitCode: 1 });

function limitMessage(home: string, { agent }: Runner): string | undefined {
  const until = agentBlockedUntil(home, agent.id, Date.now());
  return until ? `The usage limit is reached. It resets at ${dateTime(until)}.` : undefined;
}

function allowance(home: string, runner: Runner): number {
  const { budgets } = runner.settings;
  const limit = limitMessage(home, runner);
  if (limit) throw unanswered(limit);
  const left = budgets.dayUsd - spentToday(home, Date.now());
  if (left >= SMALLEST_REPLY_USD) return Math.min(left, MAX_REPLY_USD);
  throw unanswered(
    `Today's budget of $${budgets.dayUsd} is spent. Raise it with: operator configure --global --budgets.dayUsd AMOUNT`,
  );
}

function toolServer({ desk: { home, cwd, operatorCommand }, toolsCommand }: Turn, turn: string): McpServer {
  const context: ToolContext = { home, cwd, operatorCommand, turn };
  // Encoded, because the host expands `${NAME}` in a server's settings.
  const env = { [CONTEXT_VARIABLE]: Buffer.from(JSON.stringify(context)).toString("base64url") };
  return { name: "spirit", command: toolsCommand, env };
}

async function callAgent(turn: Turn, lost: boolean): Promise<AgentResult> {
  const { runner, message, signal, onEvent } = turn;
  const { home } = turn.desk;
  const chat = foldChat(readChat(home), true);
  const earlier = lost ? undefined : chat.session;
  const entry = { id: crypto.randomUUID(), role: "spirit", session: earlier?.id ?? crypto.randomUUID() } as const;
  const request = {
    prompt: turnPrompt(turn.desk, chat, { message, lost }),
    systemPrompt: systemPrompt(home, runner.settings.language),
    // The host finds a session by the folder that it began in.
    cwd: makeSpiritFolder(home),
    access: { kind: "none", mcpServer: toolServer(turn, entry.id) } as const,
    session: { id: entry.session, resume: earlier !== undefined },
    model: runner.settings.models.spirit,
    cacheLifetime: runner.settings.economy?.cache?.spirit,
    maxCostUsd: allowance(home, runner),
    timeoutMs: runner.settings.timeouts.operatorMinutes * 60_000,
    streamText: true,
    signal,
    onEvent,
  };
  const { call, result } = await bookedCall(home, runner, { ...entry, earlierTotal: earlier?.costUsd, request });
  const { session, sessionCostUsd } = call;
  appendChat(home, { type: "called", session, sessionCostUsd, answered: result.outcome === "done" });
  return result;
}

function describeFailure({ desk, runner }: Turn, { outcome, text }: AgentResult): string {
  const said = cutText(oneLine(text), 400);
  if (outcome === "aborted") return "Stopped.";
  if (outcome === "usage-limit") return limitMessage(desk.home, runner) ?? said;
  if (outcome === "budget") return "The reply was stopped at its spending cap.";
  if (outcome === "timeout") return "The reply took too long. Send the message again.";
  if (outcome === "rate-limited") return "The model is busy. Send the message again in a minute.";
  return `The agent could not answer: ${said}\nCheck it with: operator doctor`;
}

/** One reply of the model. Throws a message for the user when there is none. */
export async function takeTurn(turn: Turn): Promise<void> {
  const { agent } = turn.runner;
  if (!capabilitiesOf(agent).mcpServer)
    throw unanswered(
      `The chat cannot run on ${agent.name ?? agent.id}, which cannot be held to the chat's own tools. Every command works without it. To see what to do now, run: operator next`,
    );
  await turn.runner.checkAgent?.();
  const first = await callAgent(turn, false);
  // The host deletes old sessions.
  const result = first.outcome === "session-missing" ? await callAgent(turn, true) : first;
  if (result.outcome !== "done") throw unanswered(describeFailure(turn, result));
}
