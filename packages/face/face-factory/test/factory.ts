import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import type { FileTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { type Job, type Order, planJob, releaseOrders, submitReply } from "../src/index.js";

export function block(search: string, replace: string): string {
  return ["<<<<<<< SEARCH", search, "=======", replace, ">>>>>>> REPLACE", ""].join("\n");
}

export const edit = (id: string | number, search: string, replace: string) => `spot ${id}\n${block(search, replace)}`;

export const RENAME: Job = { task: "Rename oldName to newName", find: { text: "oldName" } };

export function renameReply(order: Pick<Order, "spots">): string {
  return order.spots.map(({ id, text }) => edit(id, text, text.replaceAll("oldName", "newName"))).join("");
}

export const calls = (count: number, name = "oldName") =>
  Array.from({ length: count }, (_, index) => `${name}(${index});\n`).join("");

/** Forty spots fill a unit, so by default there is one unit for each file. */
export function manyFiles(count: number, spotsEach = 40, name = "oldName"): Record<string, string> {
  return Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`src/f${String(index).padStart(2, "0")}.js`, calls(spotsEach, name)]),
  );
}

/** Every file's mode and bytes, and every folder and link, outside .git and our own state. */
export function treeOf(root: string, folder = ""): Record<string, string> {
  const tree: Record<string, string> = {};
  for (const name of readdirSync(join(root, folder))) {
    if (folder === "" && (name === ".git" || name === ".claude")) continue;
    const [file, path] = [join(folder, name), join(root, folder, name)];
    const stats = lstatSync(path);
    if (stats.isDirectory()) Object.assign(tree, { [file]: "folder" }, treeOf(root, file));
    else if (stats.isSymbolicLink()) tree[file] = `-> ${readlinkSync(path)}`;
    else tree[file] = `${stats.mode.toString(8)} ${readFileSync(path, "latin1")}`;
  }
  return tree;
}

export function testProject(files: FileTree = {}) {
  const scratch = testScratch(files);
  const at = { root: scratch.project, env: scratch.env };
  return {
    ...scratch,
    at,
    tree: () => treeOf(scratch.project),
    /** Plans a job of one unit and submits one reply to it. */
    async answer(job: Job, reply: string) {
      await planJob(job, at);
      await releaseOrders(at);
      return submitReply("u1", reply, at);
    },
  };
}

/** The PATH with the pinned ast-grep on it. Its npm wrapper needs an install script, so this is the binary's folder. */
export function withAstGrep(env) {
  const fromWrapper = createRequire(createRequire(import.meta.url).resolve("@ast-grep/cli/package.json"));
  const libc = process.platform === "linux" ? "-gnu" : "";
  const binary = fromWrapper.resolve(`@ast-grep/cli-${process.platform}-${process.arch}${libc}/ast-grep`);
  return { ...env, PATH: dirname(binary) + delimiter + env.PATH };
}

export function isRunning(pid: number): boolean {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}
