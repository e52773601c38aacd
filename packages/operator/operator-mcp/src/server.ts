import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { refuseNestedRun, reportSchema } from "@pithead/operator-loop";
import * as z from "zod";
import { type Answer, answerSchema, answerText } from "./answer.js";
import { Desk, type DeskOptions } from "./desk.js";
import instructions from "./prompts/instructions.md";
import nextText from "./prompts/next.md";
import ruleText from "./prompts/rule.md";
import statusDescription from "./prompts/status.md";
import submitText from "./prompts/submit.md";
import { readStatus, statusSchema, statusText } from "./status.js";

/** The official client gives up on a call after 60 seconds. */
const ANSWER_WITHIN_MS = 45_000;
/** Without this, Claude Code gives its model a file in place of a long prompt. */
const LONG_RESULT = { "anthropic/maxResultSizeChars": 400_000 };

export interface ServerOptions extends DeskOptions {
  /** What the server calls itself. */
  version: string;
  /** After this long, a slow call says to call again. Default: 45 seconds. */
  answerWithinMs?: number;
}

export interface OperatorServer {
  /** Connect it to a transport. */
  server: McpServer;
  /** Stops the work in flight, and waits until it has. Nothing is lost. */
  stop(): Promise<void>;
}

const choice = {
  ticket: z.string().optional().describe("Default: the one that you are working on, else the one in use."),
  project: z.string().optional().describe("Default: the one that holds the session's folder."),
};

function toResult(answer: Answer): CallToolResult {
  const content = [{ type: "text" as const, text: answerText(answer) }];
  return { content, structuredContent: answer, ...(answer.state === "refused" && { isError: true }) };
}

function buildServer(desk: Desk, { version, answerWithinMs = ANSWER_WITHIN_MS }: ServerOptions): McpServer {
  const server = new McpServer({ name: "operator", version }, { instructions });
  const inTime = async (
    cancelled: AbortSignal,
    call: (patience: AbortSignal) => Promise<Answer>,
  ): Promise<CallToolResult> => {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), answerWithinMs);
    cancelled.addEventListener("abort", () => patience.abort());
    return toResult(await call(patience.signal).finally(() => clearTimeout(timer)));
  };
  const changing = { outputSchema: answerSchema, annotations: { destructiveHint: false, idempotentHint: true } };

  server.registerTool(
    "next",
    { ...changing, description: nextText, inputSchema: z.strictObject(choice), _meta: LONG_RESULT },
    (input, { mcpReq }) => inTime(mcpReq.signal, (patience) => desk.next(input, patience)),
  );
  const submission = z.object({ lease: z.string().describe("As `next` gave it."), report: reportSchema });
  server.registerTool(
    "submit",
    { ...changing, description: submitText, inputSchema: submission },
    ({ lease, report }, { mcpReq }) => inTime(mcpReq.signal, (patience) => desk.submit(lease, report, patience)),
  );
  server.registerTool(
    "status",
    {
      description: statusDescription,
      inputSchema: z.strictObject({ ...choice, ticket: z.string().optional().describe("Default: all that are open.") }),
      outputSchema: statusSchema,
      annotations: { readOnlyHint: true },
    },
    (input) => {
      const status = readStatus(desk.project(input), input.ticket === undefined ? undefined : desk.ticket(input));
      return { content: [{ type: "text", text: statusText(status) }], structuredContent: status };
    },
  );
  server.registerTool(
    "rule",
    {
      description: ruleText,
      inputSchema: z.strictObject({ text: z.string().describe("The user's answer."), ...choice }),
      outputSchema: answerSchema,
    },
    ({ text, ...input }) => toResult(desk.rule(input, text)),
  );
  return server;
}

/** The tools `next`, `submit`, `status` and `rule`, for one client. */
export function createOperatorServer(options: ServerOptions): OperatorServer {
  const desk = new Desk(options);
  return { server: buildServer(desk, options), stop: () => desk.close() };
}

/** Serves one client on stdin and stdout, until it leaves or `signal` aborts. */
export async function serveOperator(options: ServerOptions, signal?: AbortSignal): Promise<void> {
  // An executor that is given the user's MCP servers must not answer halts or take units.
  refuseNestedRun(process.env);
  const desk = new Desk(options);
  const connection = serveStdio(() => buildServer(desk, options), { onerror: (error) => console.error(error.message) });
  await new Promise((resolve) => {
    // The transport pauses stdin when it gives up, as on a message of over 10 MB.
    process.stdin.once("end", resolve).once("close", resolve).once("pause", resolve);
    signal?.addEventListener("abort", resolve);
  });
  await desk.close();
  await connection.close();
}
