import { delimiter, join } from "node:path";
import type { Env } from "@pithead/workspace-fs";
import type { TestCase } from "./cases.js";
import { type FileKind, holdsAny, type Runner, sourceOf } from "./runner.js";

const MANIFESTS = "pyproject.toml setup.py setup.cfg tox.ini pytest.ini conftest.py requirements.txt".split(" ");
const PYTEST = `${process.platform === "win32" ? "python" : "python3"} -m pytest`;
const NAMED_A_TEST = /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/;
const DECLARES_TEST = /^(?:(?:async )?def test|class Test|class \w+\([^)]*TestCase\))/m;

/** An inherited test is reported in the file that defines it. Its class name leads to the one that ran it. */
function place(test: TestCase, modules: ReadonlyMap<string, string>): TestCase {
  const parts = test.name.split(" > ")[0]?.split(".") ?? [];
  const file = parts.map((_, index) => modules.get(parts.slice(0, index + 1).join("."))).find(Boolean);
  return file ? { ...test, file } : test;
}

export const pytest: Runner = {
  name: "pytest",
  program: /(?:^|[\s/])py\.?test(?:\s|$)/,
  language: /\.py$/,
  detect: (root) => (holdsAny(root, ...MANIFESTS) ? { test: `${PYTEST} {files}`, suite: PYTEST } : undefined),
  kindOf(path, text): FileKind | undefined {
    if (!NAMED_A_TEST.test(path)) return undefined;
    return DECLARES_TEST.test(text) ? "tests" : "maybe";
  },
  // An installed copy of the package would otherwise be tested, or none be found.
  env(root, env): Env {
    const isSrcLayout =
      holdsAny(root, "src") &&
      !holdsAny(root, "src/__init__.py") &&
      MANIFESTS.slice(0, 3).some((name) => sourceOf(root, name) !== "");
    return isSrcLayout ? { PYTHONPATH: [env.PYTHONPATH, join(root, "src")].filter(Boolean).join(delimiter) } : {};
  },
  read({ reported, files }): TestCase[] | undefined {
    const modules = new Map(files.map((file) => [file.replace(/\.py$/, "").replaceAll("/", "."), file]));
    return reported?.map((test) => place(test, modules));
  },
};
