import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { project, python } from "../../test/support.js";
import { runCommand } from "../command.js";
import { prepareWorktree } from "../index.js";

const SHOP = {
  "setup.py":
    'from setuptools import setup\nsetup(name="shop", version="1", py_modules=["shop"], package_dir={"": "code"})\n',
  "code/shop.py": "",
  "test_where.py": "import os, shop\ndef test_where():\n    assert shop.__file__.startswith(os.getcwd())\n",
};

test("`pip install -e .` as the setup leaves the user's active environment as it was", async () => {
  const setup = "pip install --no-index --no-build-isolation -e .";
  const { scratch } = project(SHOP, { setup });
  const [venv, root] = [join(scratch.home, "venv"), join(scratch.root, "ticket")];
  execFileSync(python, ["-m", "venv", "--system-site-packages", venv]);
  const env = { ...scratch.env, VIRTUAL_ENV: venv, PATH: [join(venv, "bin"), scratch.env.PATH].join(delimiter) };
  const asUser = (command) => execFileSync("sh", ["-c", command], { cwd: scratch.project, env, encoding: "utf8" });
  asUser(setup);
  const installed = readdirSync(venv, { recursive: true }).filter((path) => !path.includes("__pycache__"));
  scratch.git("worktree", "add", "--quiet", root);
  const options = { root, source: scratch.project, env, config: { setup } };

  await prepareWorktree(options);

  expect(await runCommand(options, "pytest -q")).toMatchObject({
    ok: true,
    output: expect.stringContaining("1 passed"),
  });
  expect(asUser("cd /; python -c 'import shop; print(shop.__file__)'").trim()).toBe(scratch.path("code/shop.py"));
  expect(readdirSync(venv, { recursive: true }).filter((path) => !path.includes("__pycache__"))).toEqual(installed);
});
