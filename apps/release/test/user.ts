import { delimiter, join } from "node:path";
import { connectHosts, hostTools, type ModelRequest, runHost, type Script } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { BUG_STORY, BUG_TICKET, FIXED_CART, modelScript, SHOP } from "@pithead/scripted-ticket";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect } from "vitest";
import { outputOf } from "../src/run.js";
import { QUIET_NPM } from "./registry.js";

export const TOOLS = ["coalhearth", "coalface", "operator"] as const;
export const RECOVERY_TITLE = "CoalHearth Warm-Resume Recovery";
export const claudeTools = hostTools("claude-code");

type Command = [string, ...string[]];
export type User = ReturnType<typeof newUser>;

/** Someone with an empty home, a small repository, Claude Code, and a global npm folder of their own. */
export function newUser(files = {}) {
  const scratch = testScratch({ ...SHOP, "notes/todo.txt": "oldName(1);\noldName(2);\n", ...files });
  scratch.initGit();
  const prefix = join(scratch.root, "npm global");
  const npm = { ...QUIET_NPM, npm_config_prefix: prefix };
  const envFor = (model: { url: string }) => {
    const env = connectHosts("claude-code", scratch, model, { subscription: true });
    return { ...env, ...npm, PATH: [join(prefix, "bin"), env.PATH].join(delimiter) };
  };
  return {
    ...scratch,
    prefix,
    envFor,
    /** Runs a command that must succeed. Gives its stdout, and what any Claude Code that it started sent the model. */
    async type(command: Command, { script = [] as Script, env = {} } = {}) {
      const model = await testModel(script);
      const stdout = await outputOf(command, { cwd: scratch.project, env: { ...envFor(model), ...env } });
      return { stdout, requests: model.requests };
    },
    session: (prompt: string, script: Script = []) => runHost("claude-code", scratch, { prompt, script, env: npm }),
  };
}

export const heard = (requests: readonly ModelRequest[]) => requests.map(({ text }) => text).join("\n");

/** A session is killed in mid-work, and the next one's model is told. Returns what it was told. */
export async function expectRecovery(user: User, name = "draft") {
  const request = `Write the ${name} of the release notes`;
  const file = `notes/${name}.txt`;
  const first = await user.session(request, [
    claudeTools.write(user.path(file), "half\n"),
    { hang: true, delayMs: 1000 },
  ]);
  expect(first.killed, first.stderr).toBe(true);

  const told = (await user.session("continue")).requests[0]?.text ?? "";
  const block = told.slice(told.indexOf(RECOVERY_TITLE));
  expect(told.split(RECOVERY_TITLE)).toHaveLength(2);
  expect(block).toContain(request);
  expect(block).toContain(file);
  return block;
}

/** What a worker answers to an order's prompt. */
export const renameReply = ({ text }: ModelRequest) =>
  [...text.matchAll(/^spot (\d+): /gm)]
    .map(([, id]) => `spot ${id}\n<<<<<<< SEARCH\noldName\n=======\nnewName\n>>>>>>> REPLACE`)
    .join("\n");

export const RENAME = ["run", "Rename oldName to newName", "--find", "oldName", "--gate", "node --test", "--json"];

/** Claude Code workers make the edits, behind a gate, and a rollback undoes them. Returns the workers' requests. */
export async function expectFanOut(user: User, coalface: Command = ["coalface"]) {
  const { stdout, requests } = await user.type([...coalface, ...RENAME], { script: renameReply });
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, spots: { applied: 2 } });
  expect(user.read("notes/todo.txt")).toBe("newName(1);\nnewName(2);\n");

  await user.type([...coalface, "rollback"]);
  expect(user.read("notes/todo.txt")).toBe("oldName(1);\noldName(2);\n");
  return requests;
}

/** A ticket goes through Claude Code to a commit, and into the work log. Returns the agents' requests. */
export async function expectTicket(user: User) {
  await user.type(["operator", "project", "add", "shop", "--repo", "."]);
  await user.type(["operator", "lab", "config", "test", "node --test {files}"]);
  await user.type(["operator", "ticket", "new", "T-1", "--text", BUG_TICKET]);
  const { requests } = await user.type(["operator", "run", "-n", "0"], { script: modelScript(BUG_STORY) });
  expect(user.git("log", "--format=%s", "main..operator/T-1")).toBe("Count quantities in the cart total");
  expect(user.git("show", "operator/T-1:src/cart.js")).toBe(FIXED_CART.trimEnd());

  await user.type(["operator", "log", "--out", "../log.html"]);
  expect(user.read("../log.html")).toContain("Count quantities in the cart total");
  return requests;
}

export const MAIN_JOBS = {
  async coalhearth(user: User) {
    await user.type(["coalhearth", "install", "claude-code"]);
    await expectRecovery(user);
  },
  coalface: (user: User) => expectFanOut(user),
  operator: expectTicket,
};
