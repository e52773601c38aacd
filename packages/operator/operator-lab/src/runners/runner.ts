import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { type Env, readText } from "@pithead/workspace-fs";
import type { TestCase } from "./cases.js";

/**
 * What a file is to a runner. `tests`: it must give a result. `maybe`: it is run, but may rightly give none, as under a
 * build constraint. `foreign`: it holds tests for something else.
 */
export type FileKind = "tests" | "maybe" | "foreign";

export interface Commands {
  test: string;
  suite: string;
  build?: string;
}

export interface Finished {
  root: string;
  /** The files that were asked for. None for a suite. */
  files: readonly string[];
  /** What the probes wrote. */
  reported?: TestCase[];
  /** All that was printed, for a runner that `readsOutput`. */
  output: string;
  startedAt: number;
}

export interface Runner {
  name: string;
  /** Finds it in a command line. */
  program: RegExp;
  /** The endings of the files that it can be given. */
  language: RegExp;
  /** The commands for a project whose manifests name this runner. */
  detect(root: string): Commands | undefined;
  /** For a file of its language. `undefined`: it holds no test. */
  kindOf(path: string, text: string): FileKind | undefined;
  /** The command for these files, or for all tests when there are none. Default: the runner takes paths. */
  select?(root: string, template: string, files: readonly string[]): string;
  env?(root: string, env: Env): Env;
  readsOutput?: boolean;
  /** Each test's result, with the file that holds it. Default: what the probes wrote. */
  read?(finished: Finished): TestCase[] | undefined;
  /** Where tests share a file with the code: the code of one version, with the tests of another. */
  transplant?(code: string, tests: string): string;
}

const MAX_SOURCE_BYTES = 16 * 1024 * 1024;

/** Empty when it cannot be read. */
export function sourceOf(root: string, path: string): string {
  const read = readText(join(root, path), MAX_SOURCE_BYTES);
  return read.ok ? read.content : "";
}

export const holdsAny = (root: string, ...names: string[]): boolean =>
  names.some((name) => existsSync(join(root, name)));

/** The nearest folder above `path` that holds `manifest`. */
export function folderWith(root: string, path: string, manifest: string): string {
  const folder = posix.dirname(path);
  return folder === "." || holdsAny(root, `${folder}/${manifest}`) ? folder : folderWith(root, folder, manifest);
}
