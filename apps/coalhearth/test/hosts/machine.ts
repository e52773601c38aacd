import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readHookActivity } from "@pithead/host-kit/hook";
import { hostTools, runHost } from "@pithead/scripted-model";
import { repositoryPath, writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect } from "vitest";

export const TITLE = "CoalHearth Warm-Resume Recovery";

export const count = (text, part) => text.split(part).length - 1;

/** A home with spaces and accents, and a repository, on which only `coalhearth install` wires anything. */
export function testMachine(homeFiles = {}, files = { "cart.js": "const total = 0;\n" }) {
  const scratch = testScratch(files, { homeName: "Zoë Doe" });
  scratch.initGit();
  writeTree(scratch.home, homeFiles);
  const sessions = scratch.path(".claude/coalhearth/sessions");
  const coalhearth = (...args) =>
    scratch.run([process.execPath, repositoryPath("apps/coalhearth/dist/main.js"), ...args]);
  return {
    ...scratch,
    coalhearth,

    /** Installs from a package that is deleted straight after. */
    async install(...args) {
      const copy = join(scratch.root, "package");
      for (const name of ["dist", "package.json"])
        cpSync(repositoryPath("apps/coalhearth", name), join(copy, name), { recursive: true });
      const result = await scratch.run([process.execPath, join(copy, "dist/main.js"), "install", ...args]);
      rmSync(copy, { recursive: true });
      expect(result, result.stdout).toMatchObject({ exitCode: 0, stderr: "" });
    },

    /** Runs one session. `told` is all that the model reads in its first request of the main agent. */
    async session(host, prompt, script = [], options = {}) {
      const run = await runHost(host, scratch, { prompt, script, ...options });
      const shell = hostTools(host).run("").name;
      const first = run.requests.find(({ tools }) => tools.includes(shell));
      expect(first, run.stdout + run.stderr).toBeDefined();
      return { ...run, told: first.text };
    },

    /** The text of each session's log, by its file name. */
    journals() {
      const names = existsSync(sessions) ? readdirSync(sessions).filter((name) => name.endsWith(".jsonl")) : [];
      return Object.fromEntries(names.map((name) => [name, scratch.read(join(sessions, name))]));
    },

    /** The errors and skips that doctor would show. */
    problems: () => Object.values(readHookActivity("coalhearth", scratch.env)).flatMap(({ problems }) => problems),
  };
}
