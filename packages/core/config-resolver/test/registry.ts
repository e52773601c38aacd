import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

export const packument = (version) => ({
  name: "@pithead/lamp",
  "dist-tags": { latest: version },
  versions: { [version]: { name: "@pithead/lamp", version } },
});

/** A registry on loopback that gives every request one answer, and the environment that points npm at it. */
export async function registryEnv(status, body = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(decodeURIComponent(request.url));
    if (status === "hang up") request.socket.destroy();
    else response.writeHead(status).end(typeof body === "string" ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { server, requests, env: { npm_config_registry: `http://127.0.0.1:${server.address().port}/` } };
}
