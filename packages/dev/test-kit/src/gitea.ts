import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { type CondaPrograms, condaFolder } from "./conda-forge.js";
import { scratchEnv } from "./scratch.js";

export const FORGE_PROGRAMS: CondaPrograms = {
  name: "gitea-1.25.5-act-0.2.87-actionlint-1.7.12",
  packages: ["gitea=1.25.5", "act=0.2.87", "actionlint=1.7.12"],
};

export const forgeProgram = (name: "gitea" | "act" | "actionlint"): string =>
  join(condaFolder(FORGE_PROGRAMS), "bin", name);

const USERS = ["owner", "writer", "stranger"] as const;
export type GiteaUser = (typeof USERS)[number];

export interface Gitea {
  url: string;
  tokens: Record<GiteaUser, string>;
  /** Throws unless the request succeeds. */
  api<Reply>(user: GiteaUser, method: string, path: string, body?: object): Promise<Reply>;
  /** An empty repository of `owner` to which `writer` may write, with the label `operator`. Returns the label's id. */
  createRepository(name: string, isPrivate?: boolean): Promise<number>;
  stop(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

const settings = (folder: string, port: number): string => `WORK_PATH = ${folder}
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 60000
[security]
INSTALL_LOCK = true
[actions]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
`;

/** A real Gitea on loopback, with three users. Install `FORGE_PROGRAMS` first. */
export async function startGitea(): Promise<Gitea> {
  const folder = mkdtempSync(join(tmpdir(), "ph-gitea-"));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const config = ["--config", join(folder, "app.ini")];
  const options = { cwd: folder, env: { ...scratchEnv(folder), USER: userInfo().username } };
  const run = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)(forgeProgram("gitea"), [...config, ...args], options)).stdout;
  writeFileSync(join(folder, "app.ini"), settings(folder, port));
  await run("migrate");
  const tokens = { owner: "", writer: "", stranger: "" };
  for (const user of USERS) {
    const flags = [`--username=${user}`, `--email=${user}@example.invalid`, "--random-password"];
    const said = await run("admin", "user", "create", ...flags, "--must-change-password=false", "--access-token");
    tokens[user] = /\b[\da-f]{40}\b/.exec(said)?.[0] ?? "";
  }
  const server = spawn(forgeProgram("gitea"), [...config, "web"], { ...options, stdio: "ignore" });
  const ended = once(server, "exit");
  while (!(await fetch(`${url}/api/v1/version`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error(`Gitea ended with ${server.exitCode}. Its files are in ${folder}.`);
    await sleep(100);
  }

  async function api<Reply>(user: GiteaUser, method: string, path: string, body?: object): Promise<Reply> {
    const headers = { authorization: `token ${tokens[user]}`, "content-type": "application/json" };
    const response = await fetch(`${url}/api/v1${path}`, { method, headers, body: body && JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path}: ${response.status} ${text}`);
    return text && JSON.parse(text);
  }

  return {
    url,
    tokens,
    api,
    async createRepository(name, isPrivate = false): Promise<number> {
      await api("owner", "POST", "/user/repos", { name, private: isPrivate, default_branch: "main" });
      await api("owner", "PUT", `/repos/owner/${name}/collaborators/writer`, { permission: "write" });
      if (isPrivate) await api("owner", "PUT", `/repos/owner/${name}/collaborators/stranger`, { permission: "read" });
      const label = { name: "operator", color: "#336699" };
      return (await api<{ id: number }>("owner", "POST", `/repos/owner/${name}/labels`, label)).id;
    },
    async stop(): Promise<void> {
      server.kill("SIGKILL");
      await ended;
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
