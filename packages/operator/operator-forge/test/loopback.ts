import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";

export const TOKEN = "t0ken-for-the-loopback-server";

/**
 * A server for one test. `answer` returns `[status, body, headers]`. What it throws fails the test. `server.fault` sees
 * each request first, and may answer in its place.
 */
export async function serve(answer) {
  const problems = [];
  const handle = { url: "", requests: [], fault: undefined };
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming);
    const { method, headers } = incoming;
    const request = { method, headers, url: new URL(incoming.url, handle.url), body: body && JSON.parse(body) };
    handle.requests.push(request);
    try {
      const [status, reply, more] = (await handle.fault?.(request, answer)) ?? (await answer(request));
      response.writeHead(status, { "content-type": "application/json", ...more }).end(JSON.stringify(reply));
    } catch (error) {
      problems.push(`${method} ${incoming.url}: ${error.stack}`);
      response.writeHead(418).end();
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  handle.url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => {
    server.close().closeAllConnections();
    expect(problems).toEqual([]);
  });
  return handle;
}

/** In whole seconds, as the services give it. */
export const stamp = () => new Date().toISOString().replace(/\.\d+/, "");
