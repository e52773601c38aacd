import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createScratch, writeTree } from "@pithead/test-kit";
import { afterAll } from "vitest";
import { createPolicy, decide } from "../src/index.js";

const SERVER = "http://127.0.0.1:4173";

const FILES = {
  ".env": "KEY=1",
  ".env.example": "KEY=",
  ".gitignore": ".env\n",
  "README.md": "",
  "package.json": "{}",
  "scripts/test.sh": "",
  "src/add.js": "",
  "src/add.test.js": "",
  "src/.keep": "",
  "lib/cart.js": "",
  "certs/server.key": "",
  "test/add.test.js": "",
  "test/fixtures/server.key": "",
  "packages/app/package.json": "{}",
};

/** A ticket's worktree as a run lays it out: inside the operator's home, with dependencies linked from the checkout. */
export function createSite() {
  const {
    home,
    project: checkout,
    dispose,
    env,
  } = createScratch({ ...FILES, "node_modules/.bin/vitest": "", "node_modules/.bin/tsc": "" });
  afterAll(dispose);
  const operatorHome = join(home, ".pithead/operator");
  const [workspace, scratch] = [join(operatorHome, "work/T-1/shop"), join(operatorHome, "work/T-1/scratch")];
  writeTree(workspace, { ...FILES, ".git": "gitdir: elsewhere" });
  writeTree(home, { ".ssh/id_rsa": "", ".aws/credentials": "", "notes.txt": "", "papers/deep/a.txt": "" });
  mkdirSync(scratch);
  symlinkSync(join(checkout, "node_modules"), join(workspace, "node_modules"));
  symlinkSync(join(home, "papers/deep"), join(workspace, "away"));
  symlinkSync(".env", join(workspace, "settings"));
  symlinkSync("loop", join(workspace, "loop"));
  const places = { workspace, scratch, readable: [join(checkout, "node_modules")], hidden: [operatorHome, checkout] };
  const policy = (step, more = {}) => createPolicy({ step, ...places, server: SERVER, env, ...more });
  const fill = (text) => text.replaceAll("WORK", workspace).replaceAll("SCRATCH", scratch).replaceAll("MAIN", checkout);
  /** The decision on a command, in which WORK, SCRATCH and MAIN stand for those folders. */
  const shell = (step, command, more) => decide(policy(step, more), { kind: "shell", command: fill(command) });
  return { home, checkout, workspace, scratch, policy, fill, shell };
}

/** One command a line. `⏎` is a line break inside a command. */
export const lines = (text) =>
  text
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n"));
