import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { renameReplyTo } from "@pithead/scripted-model";
import { repositoryPath, writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { shellQuote } from "@pithead/workspace-fs";
import { treeOf } from "../../../packages/face/face-factory/test/factory.js";

export {
  calls,
  edit,
  isRunning,
  manyFiles,
  RENAME,
  renameReply,
} from "../../../packages/face/face-factory/test/factory.js";

export const DIST = repositoryPath("apps/coalface/dist");
export const MAIN = join(DIST, "main.js");
export const WORKER = `node ${shellQuote(repositoryPath("apps/coalface/test/worker.mjs"))}`;
export const REPLACE = ["run", "--find", "oldName", "--replace", "newName"];
export const BY_WORKERS = ["run", "Rename oldName to newName", "--find", "oldName", "--worker-command", WORKER];

export const renamed = (tree) =>
  Object.fromEntries(Object.entries(tree).map(([file, text]) => [file, text.replaceAll("oldName", "newName")]));

export const linesOf = (path) => (existsSync(path) ? readFileSync(path, "utf8").split("\n").filter(Boolean) : []);

export async function until(condition) {
  while (!condition()) await sleep(20);
}

/** A scratch project, and the built command run in it. */
export function testShop(files = {}, scratchOptions = {}) {
  const scratch = testScratch(files, scratchOptions);
  const coalface = (args, options = {}) => scratch.run([process.execPath, MAIN, ...args], options);
  return {
    ...scratch,
    coalface,
    async json(args, options = {}) {
      const { stdout, stderr, exitCode } = await coalface([...args, "--json"], options);
      if (stdout === "") throw new Error(`coalface ${args[0]} exited ${exitCode}: ${stderr}`);
      return Object.assign(JSON.parse(stdout), { exitCode });
    },
    start(args, env = {}) {
      const options = { cwd: scratch.project, env: { ...scratch.env, ...env }, stdio: "ignore" };
      const child = spawn(process.execPath, [MAIN, ...args], options);
      return { child, exited: new Promise((done) => child.on("exit", done)) };
    },
    configure: (config) => writeTree(scratch.home, { ".claude/.coalface.json": JSON.stringify(config) }),
    tree: () => treeOf(scratch.project),
  };
}

export const answerOrder = (prompt) => renameReplyTo(prompt, "oldName", "newName");
