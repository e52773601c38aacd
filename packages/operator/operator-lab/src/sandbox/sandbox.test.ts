import { chmodSync, existsSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { BUGGY, FIXED, GUARD, link, project } from "../../test/support.js";
import { findSandbox, labConfigFromAtlas, openLab, prepareWorktree, runCommitHooks, setLabKey } from "../index.js";

async function boxed(config, env = {}) {
  const files = { "add.js": BUGGY, ".env": "A=in-env-file", "node_modules/four/index.js": "four" };
  const { scratch } = project(files, {});
  const root = join(scratch.home, "ticket");
  scratch.git("worktree", "add", "--quiet", root);
  const options = {
    root,
    env: { ...scratch.env, ...env },
    config: { sandbox: true, ...config },
    stateDirectory: join(scratch.home, "lab"),
  };
  await prepareWorktree({ ...options, source: scratch.project });
  const run = (build, more = {}) => openLab({ ...options, config: { ...options.config, build, ...more } }).build();
  return { scratch, root, options, run };
}

test("the switch is typed as people type it, and an atlas has no say in it", () => {
  expect(["on", "ON ", "true", "off"].map((word) => setLabKey({}, "sandbox", word).sandbox)).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(() => setLabKey({}, "sandbox", "maybe")).toThrow("Give on or off");
  expect(labConfigFromAtlas("## The lab\n- test: `t`\n- sandbox: off\n- readable: `/`")).toEqual({ test: "t" });
});

describe.skipIf(!(await findSandbox()).available)("the lab's sandbox", () => {
  test("hides the home, the checkout, variables and git's logins, and shows what is named", async () => {
    const { scratch, run } = await boxed({}, { SHOP_SK: "in-variable" });
    scratch.write({ [join(scratch.home, ".ssh/key")]: "in-home", [join(scratch.home, "data/a")]: "lent" });
    scratch.git("remote", "add", "origin", "https://in-remote@example.invalid/shop");
    const line = `cat ~/.ssh/key ~/data/a ${scratch.root}/sh*/.env node_modules/four/index.js; env; git remote -v; git log --format=%s`;

    const [open, shut] = [await run(line, { sandbox: false }), await run(line, { readable: "~/data" })];

    for (const secret of ["in-home", "in-env-file", "in-variable", "in-remote"]) {
      expect(open.output).toContain(secret);
      expect(shut.output).not.toContain(secret);
    }
    expect(shut.output).toMatch(/lent.*four.*example.invalid\/shop.*Start$/s);
  });

  test("keeps writes in the worktree, and out of git", async () => {
    const { scratch, root, run } = await boxed({});
    const pointer = readFileSync(join(root, ".git"), "utf8");
    await run(
      "for f in made ~/made node_modules/four/index.js .git; do echo x > $f; done; git config shop.key x; git branch other",
    );
    expect([existsSync(join(root, "made")), existsSync(join(scratch.home, "made"))]).toEqual([true, false]);
    expect([scratch.read("node_modules/four/index.js"), readFileSync(join(root, ".git"), "utf8")]).toEqual([
      "four",
      pointer,
    ]);
    expect(scratch.git("config", "--list") + scratch.git("branch")).not.toMatch(/shop\.key|other/);
  });

  test("lends an active venv, whose lib64 is a link", async () => {
    const { scratch, options } = await boxed({});
    const venv = join(scratch.home, "venv");
    scratch.write({ [join(venv, "lib/a")]: "lent", [join(venv, "bin/tool")]: "" });
    link("lib", join(venv, "lib64"));
    const env = { ...scratch.env, VIRTUAL_ENV: venv, PATH: `${venv}/bin:${scratch.env.PATH}` };

    const lab = openLab({ ...options, env, config: { sandbox: true, build: "cat ~/venv/lib64/a" } });
    expect(await lab.build()).toMatchObject({ ok: true, output: "lent" });
  });

  test("lets only `setup` reach the network", async () => {
    const server = createServer((socket) => socket.end());
    await new Promise((done) => server.listen(0, "127.0.0.1", done));
    onTestFinished(() => server.close());
    const connect = `node -e 'require("net").connect(${server.address().port}, "127.0.0.1").resume()'`;
    const { run } = await boxed({ setup: connect });
    expect(await run(connect)).toMatchObject({ ok: false, output: expect.stringContaining("ECONNREFUSED") });
  });

  test("proves a fix, with each test's result", async () => {
    const { scratch, root, options } = await boxed({ test: "node --test {files}" });
    scratch.write({ [join(root, "add.js")]: FIXED, [join(root, "test/add.test.js")]: GUARD });
    expect(await openLab(options).ab()).toMatchObject({ verdict: "GUARDS", evidence: "per-test" });
  });

  test("runs commit hooks, which may refuse or add to the message", async () => {
    const { scratch, root, options } = await boxed({});
    scratch.write({
      ".git/hooks/commit-msg": '#!/bin/sh\necho x > ~/hooked\ngrep -q Fix "$1" && echo "Id: 1" >> "$1"',
      [join(root, "add.js")]: FIXED,
    });
    chmodSync(scratch.path(".git/hooks/commit-msg"), 0o755);
    scratch.git("-C", root, "add", "add.js");

    expect(await runCommitHooks(options, "Fix\n\n")).toMatchObject({ run: { ok: true }, message: "Fix\nId: 1\n\n" });
    expect((await runCommitHooks(options, "Other\n")).run.ok).toBe(false);
    expect([existsSync(join(scratch.home, "hooked")), scratch.git("log", "--format=%s", "ticket")]).toEqual([
      false,
      "Start",
    ]);
  });
});
