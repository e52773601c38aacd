import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { checkLiveness, processIdentity } from "@pithead/workspace-fs";
import { expect, onTestFinished, test } from "vitest";
import { BUGGY, FIXED, nodeTest, project } from "../../test/support.js";
import { answerLabRequest } from "../index.js";

/** Like a dev server, it moves on when its port is taken, and has nothing at `/`. */
const serverOn = (port) => `
  const { add } = require("./add.js");
  const server = require("http").createServer((request, reply) => {
    reply.statusCode = request.url === "/sum" ? 200 : 404;
    reply.end(String(add(2, 2)));
  });
  console.log("Trying http://127.0.0.1:${port}");
  server.on("error", () => server.listen(0, "127.0.0.1")).listen(${port}, "127.0.0.1");`;

function app(port = 0, config = {}) {
  const made = project({ "add.js": BUGGY, "server.js": serverOn(port) }, { up: "node server.js", ...config });
  onTestFinished(async () => void (await made.lab.down()));
  return made;
}

test("with the dev port taken and / answering 404, our own server is found, and only it is stopped", async () => {
  const stranger = createServer((_, reply) => reply.end("stranger")).listen(0, "127.0.0.1");
  onTestFinished(() => void stranger.close());
  await once(stranger, "listening");
  const { port } = stranger.address();
  const { lab } = app(port);

  const { url, pid } = await lab.up();
  const server = processIdentity(pid);

  expect(await (await fetch(`${url}/sum`)).text()).toBe("0");
  const elsewhere = await answerLabRequest(lab, { verb: "fetch", path: `http://127.0.0.1:${port}/sum` });
  expect(elsewhere.data.body).toBe("0");
  expect([await lab.down(), checkLiveness(server), lab.server()]).toEqual([true, "gone", undefined]);
  expect(stranger.listening).toBe(true);
});

test.each([
  [{ up: "echo no database; exit 3" }, /ended \(3\).*no database/s],
  [{ up: "sleep 600", timeout: 1 }, /did not answer within 1 seconds/],
])("a server that does not come up is an error with its output: %o", async (config, message) => {
  const { lab } = app(0, config);
  await expect(lab.up()).rejects.toThrow(message);
  expect(await lab.down()).toBe(false);
});

test("a server whose run has died is stopped by the next, and a living run's is not", async () => {
  const { lab } = app();
  const server = processIdentity((await lab.up()).pid);
  expect(await lab.stopOrphans()).toBe(0);

  const path = join(lab.options.stateDirectory, "server.json");
  const record = JSON.parse(readFileSync(path, "utf8"));
  writeFileSync(path, JSON.stringify({ ...record, owner: { ...record.owner, pid: 2 ** 22 + 1 } }));

  expect([await lab.stopOrphans(), checkLiveness(server)]).toEqual([1, "gone"]);
});

test("each side of the A/B gets a server with its own code", async () => {
  const { scratch, lab } = app(0, { test: "node --test" });
  await lab.up();
  const guard =
    'test("sums", async () => assert.equal(await (await fetch(process.env.LAB_URL + "/sum")).text(), "4"));';
  scratch.write({ "add.js": FIXED, "test/sum.test.js": nodeTest(guard, "") });

  expect((await lab.ab()).verdict).toBe("GUARDS");
  expect(await (await fetch(`${lab.server().url}/sum`)).text()).toBe("4");
});
