import { spawnSync } from "node:child_process";
import { mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { repositoryPath } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { openLab } from "../src/index.js";

export const BUGGY = "exports.add = (a, b) => a - b;\n";
export const FIXED = "exports.add = (a, b) => a + b;\n";

export const nodeTest = (body, header = 'const { add } = require("../add.js");') =>
  `const { test } = require("node:test");\nconst assert = require("node:assert");\n${header}\n${body}\n`;
export const GUARD = nodeTest('test("adds", () => assert.equal(add(2, 2), 4));');

/** A repository with `files` committed, and its lab. */
export function project(files, config, options = {}) {
  const scratch = testScratch({ ".gitignore": "node_modules/\n.venv/\ndist/\n.env\n", ...files });
  scratch.initGit();
  const stateDirectory = join(scratch.home, "lab");
  return { scratch, lab: openLab({ root: scratch.project, env: scratch.env, config, stateDirectory, ...options }) };
}

export function link(target, path) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

/** Installs one of our own development dependencies the way npm lays it out. */
export function install(scratch, name, bin) {
  const from = name === "vitest" ? "node_modules" : "packages/operator/operator-lab/node_modules";
  link(realpathSync(repositoryPath(from, name)), scratch.path("node_modules", name));
  link(`../${name}/${bin}`, scratch.path("node_modules/.bin", name));
}

export const python = ["/usr/bin/python3", "python3"].find(
  (candidate) => spawnSync(candidate, ["-c", "import pytest, venv"]).status === 0,
);
export const NO_PYTEST = "pytest is not installed (Debian: python3-pytest)";
