import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { repositoryPath } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, onTestFinished, test } from "vitest";
import { pack } from "../src/pack.js";
import { outputOf } from "../src/run.js";
import { publicPackages } from "../src/workspace.js";
import { startRegistry } from "./registry.js";
import { expectFanOut, MAIN_JOBS, newUser, TOOLS } from "./user.js";

test.each(TOOLS)("%s installs alone from its tarball, with no registry, and does its job", async (tool) => {
  const user = newUser();
  const chosen = publicPackages().filter(({ id }) => id === tool);
  const [tarball] = await pack(chosen, join(user.root, "downloads"), user.env);

  await user.type(["npm", "install", "--global", "--offline", tarball]);

  expect(readdirSync(join(user.prefix, "bin"))).toEqual([tool]);
  const installed = join(user.prefix, "lib/node_modules/@pithead", tool);
  expect(readdirSync(installed)).toEqual(expect.arrayContaining(["README.md", "LICENSE"]));
  expect(user.read(join(installed, "THIRD-PARTY-NOTICES.txt"))).toMatch(/commander [\d.]+ \(MIT\)\s+.*MIT License/);
  expect((await user.type([tool, "--version"])).stdout.trim()).toBe(chosen[0].manifest.version);
  await MAIN_JOBS[tool](user);
});

/** A repository of the checkout's files as they are now, committed or not. */
async function repositoryOfCheckout() {
  const copy = testScratch();
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const files = await outputOf(["git", "-c", "safe.directory=*", ...listing], { cwd: repositoryPath(), env: copy.env });
  for (const file of files.split("\0")) {
    if (file && existsSync(repositoryPath(file))) cpSync(repositoryPath(file), copy.path(file));
  }
  copy.initGit();
  return `git+${pathToFileURL(copy.project)}`;
}

test("all three install from a git URL, and do their jobs", async () => {
  const user = newUser();
  const registry = await startRegistry();
  onTestFinished(registry.close);
  registry.use(user.home);
  await registry.mirror(["pnpm"]);
  const store = /^\s*"?storeDir"?: "?(.*?)"?,?$/m.exec(user.read(repositoryPath("node_modules/.modules.yaml")))?.[1];

  // The clone's build finds each locked package in the store that this checkout was installed from.
  await user.type(["npm", "install", "--global", await repositoryOfCheckout()], {
    env: { npm_config_store_dir: store },
  });

  expect(readdirSync(join(user.prefix, "bin"))).toEqual([...TOOLS].sort());
  for (const tool of TOOLS) await MAIN_JOBS[tool](user);
}, 1_200_000);

test("coalface.zip works where there is nothing else", async () => {
  const user = newUser();
  const skills = join(user.root, "my skills");

  await user.type(["unzip", "-q", repositoryPath("apps/coalface/dist/coalface.zip"), "-d", skills]);

  expect(readdirSync(skills)).toEqual(["coalface"]);
  expect(user.read(join(skills, "coalface/SKILL.md"))).toContain("SKILL_DIR/engine/main.js");
  expect(readdirSync(join(skills, "coalface/engine"))).toContain("THIRD-PARTY-NOTICES.txt");
  await expectFanOut(user, ["node", join(skills, "coalface/engine/main.js")]);
});
