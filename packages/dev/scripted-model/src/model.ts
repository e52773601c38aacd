import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type ModelRequest, summarize } from "./request.js";
import { nextTurn, type Script, type Turn } from "./script.js";
import { chatWire } from "./wires/chat.js";
import { geminiWire } from "./wires/gemini.js";
import { messagesWire } from "./wires/messages.js";
import { responsesWire } from "./wires/responses.js";
import type { Answer, Wire } from "./wires/wire.js";

export interface ScriptedModel {
  url: string;
  /** In order of arrival, retries included. */
  requests: ModelRequest[];
  /** Stops the server, and throws what a function of the script threw, if one did. */
  close(): void;
}

export interface ModelOptions {
  onHang?: (request: ModelRequest) => void;
}

const WIRES: readonly Wire[] = [messagesWire, geminiWire, chatWire, responsesWire];

/** A host's own housekeeping, which is answered but neither scripted nor recorded. */
function isSideRequest({ system }: ModelRequest): boolean {
  return system.startsWith("You are a title generator");
}

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

function answerOf(turn: Turn, model: string): Answer {
  const id = randomUUID().slice(0, 8);
  return {
    id,
    model,
    text: turn.text ?? "",
    tools: (turn.tools ?? []).map((call, index) => ({ ...call, id: `${id}_${index}` })),
    usage: { input: 1000, output: 100, cacheRead: 0, cacheWrite: 0, ...turn.usage },
  };
}

function sendStream(response: ServerResponse, wire: Wire, answer: Answer, stall: boolean): void {
  response.writeHead(200, { "content-type": "text/event-stream" });
  for (const { name, data } of wire.stream(answer)) {
    if (stall && name === "content_block_stop") return;
    if (name) response.write(`event: ${name}\n`);
    response.write(`data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`);
  }
  response.end();
}

/** Serves a script on a free loopback port, in all four protocols at once. */
export async function startModel(script: Script, { onHang }: ModelOptions = {}): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const thrown: unknown[] = [];
  const failed = new Map<string, number>();

  function failsNow({ error }: Turn, { prompt, turn }: ModelRequest): boolean {
    if (error?.times === undefined) return error !== undefined;
    const key = `${turn} ${prompt}`;
    const count = (failed.get(key) ?? 0) + 1;
    failed.set(key, count);
    return count <= error.times;
  }

  async function serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await buffer(incoming).catch(() => undefined);
    if (!raw) return;
    const path = incoming.url?.split("?")[0] ?? "";
    if (/count_?tokens$/i.test(path)) return sendJson(response, 200, { totalTokens: 100, input_tokens: 100 });
    const wire = WIRES.find((candidate) => candidate.path.test(path));
    if (!wire || incoming.method !== "POST") return sendJson(response, 404, { error: { message: "Not scripted" } });

    const body = JSON.parse(raw.toString());
    const conversation = wire.read(body as never, path);
    const sent = { protocol: wire.protocol, bytes: raw.length, headers: incoming.headers, body };
    const request: ModelRequest = { ...conversation, ...summarize(conversation), ...sent };
    const isSide = isSideRequest(request);
    if (!isSide) requests.push(request);
    const turn = isSide ? { text: "Session" } : await nextTurn(script, request);
    if (turn.delayMs) await sleep(turn.delayMs, undefined, { ref: false });
    if (turn.hang) return onHang?.(request);

    const fails = failsNow(turn, request);
    if (fails || !turn.error) for (const header of Object.entries(turn.headers ?? {})) response.setHeader(...header);
    if (fails && turn.error) {
      const failure = wire.failure(turn.error);
      return sendJson(response, failure.status, failure.body);
    }
    const answer = answerOf(turn, request.model);
    if (body.stream || path.includes(":stream")) sendStream(response, wire, answer, turn.stall === true);
    else sendJson(response, 200, wire.whole(answer));
    if (turn.stall) onHang?.(request);
  }

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error: unknown) => {
      thrown.push(error);
      // No CLI retries a 400.
      if (!response.headersSent) sendJson(response, 400, { error: { message: `The script threw: ${error}` } });
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close(): void {
      server.close();
      server.closeAllConnections();
      if (thrown.length > 0) throw thrown.splice(0)[0];
    },
  };
}
