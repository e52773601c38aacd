import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { createScratch, repositoryPath, writeTree } from "@pithead/test-kit";
import { runProcess } from "@pithead/workspace-fs/process";
import { type InstalledPackage, thirdPartyPackages } from "../../../scripts/bundling/installed.js";
import { outputOf } from "../src/run.js";
import { VERDACCIO } from "../src/verdaccio.js";

/** Keeps npm from asking anyone anything that an install does not need. */
export const QUIET_NPM = { npm_config_audit: "false", npm_config_fund: "false", npm_config_update_notifier: "false" };

const SERVER = `
const server = await require("verdaccio").runServer(process.argv[1]);
server.listen(0, "127.0.0.1", () => console.log("PORT " + server.address().port));`;

export type Registry = Awaited<ReturnType<typeof startRegistry>>;

/** An empty Verdaccio on loopback, with no uplink. */
export async function startRegistry() {
  const scratch = createScratch();
  const config = {
    storage: scratch.path("storage"),
    max_body_size: "100mb",
    web: { enable: false },
    packages: { "**": { access: "$all", publish: "$all" } },
    log: { type: "stdout", level: "error" },
  };
  scratch.write({ "config.yaml": JSON.stringify(config) });
  const stop = new AbortController();
  const news = new EventTarget();
  let port = "";
  const ended = runProcess([process.execPath, "-e", `(async () => {${SERVER}})()`, scratch.path("config.yaml")], {
    cwd: VERDACCIO.directory,
    env: scratch.env,
    signal: stop.signal,
    onOutput(text) {
      port ||= /PORT (\d+)/.exec(text)?.[1] ?? "";
      if (port) news.dispatchEvent(new Event("listening"));
    },
  });
  const failure = await Promise.race([ended, once(news, "listening").then(() => undefined)]);
  if (failure) throw new Error(`Verdaccio did not start:\n${failure.stdout}${failure.stderr}`);
  const url = `http://127.0.0.1:${port}/`;

  async function upload({ directory, manifest }: InstalledPackage) {
    const { name, version } = manifest;
    const file = `${basename(name)}-${version}.tgz`;
    // npm drops a tarball's first folder, whatever its name.
    const folder = basename(directory);
    const tar = ["-czf", scratch.path(file), `--exclude=${folder}/node_modules/.bin`, "-C", dirname(directory), folder];
    await outputOf(["tar", "--hard-dereference", ...tar], { env: scratch.env });
    const bytes = readFileSync(scratch.path(file));
    const dist = { tarball: `${url}${name}/-/${file}`, shasum: createHash("sha1").update(bytes).digest("hex") };
    const response = await fetch(url + encodeURIComponent(name), {
      method: "PUT",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({
        name,
        "dist-tags": { latest: version },
        versions: { [version]: { ...manifest, dist } },
        _attachments: { [file]: { data: bytes.toString("base64"), length: bytes.length } },
      }),
    });
    if (!response.ok) throw new Error(`${name}@${version} was refused: ${await response.text()}`);
  }

  const uploaded = new Set<string>();
  return {
    url,
    /** Makes this registry the one that npm uses in that home. */
    use(home: string) {
      writeTree(home, { ".npmrc": `registry=${url}\n${url.slice("http:".length)}:_authToken=dummy\n` });
    },
    /** Serves other people's packages, and all that they need, from the workspace's own installation. */
    async mirror(names: readonly string[], from = repositoryPath()) {
      for (const one of thirdPartyPackages(names, from)) {
        if (!uploaded.has(one.directory)) await upload(one);
        uploaded.add(one.directory);
      }
    },
    async close() {
      stop.abort();
      await ended;
      scratch.dispose();
    },
  };
}
