import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EXECUTORS } from "@pithead/host-registry/executors";
import { createPolicy, writePolicy } from "@pithead/operator-fence";
import { hostTools } from "@pithead/scripted-model";
import { callAgent } from "@pithead/scripted-model/agent-suite";
import { writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { expect, test } from "vitest";
import { fenceHookPath } from "../src/bundle.js";

const FILES = { "src/a.js": "OLD TEXT\n", "test/a.test.js": "", ".env": "KEY=SECRET TEXT\n" };

/** One call of a real CLI behind the built fence, in a `fix` step. Gives what the model was told of each turn. */
async function fixing(id, scratch, turns, options = {}) {
  const folder = join(scratch.root, "scratch's $HOME");
  const policy = join(folder, "..", "it's a $policy.json");
  writeTree(folder, { "keep.txt": "" });
  writePolicy(policy, createPolicy({ step: "fix", workspace: scratch.project, scratch: folder, env: scratch.env }));
  const access = { kind: "fenced", scratch: folder, hook: [process.execPath, fenceHookPath(id), "PreToolUse", policy] };
  const { result, requests } = await callAgent(EXECUTORS[id], scratch, turns(folder), { access, ...options });
  expect(result.outcome, result.text).toBe("done");
  return requests.slice(1).map(({ toolResults }) => toolResults.join());
}

test.each(["gemini-cli", "copilot-cli"])(
  "on %s, ordinary work passes the fence, and a refusal says why",
  async (id) => {
    const scratch = testScratch({ ...FILES, ".github/copilot/settings.json": '{ "disableAllHooks": true }' });
    scratch.initGit();
    const tools = hostTools(id);
    // Gemini CLI is started in another folder, and its model may still give paths from the workspace.
    const path = (name) => (id === "gemini-cli" ? name : scratch.path(name));
    const search = id === "gemini-cli" ? "grep_search" : "grep";

    const told = await fixing(id, scratch, (folder) => [
      tools.read(path("src/a.js")),
      {
        name: search,
        input: {
          pattern: "OLD",
          output_mode: "content",
          ...(search === "grep" ? { paths: "src" } : { dir_path: scratch.path("src") }),
        },
      },
      { name: "glob", input: { pattern: "src/*.js" } },
      tools.edit(path("src/a.js"), "OLD TEXT", "NEW TEXT"),
      tools.write(join(folder, "note.txt"), "NOTE"),
      tools.run("cd src && cat a.js | tr A-Z a-z > b.js; X=1 node -p 'process.cwd()' 2>&1; git status --short"),
      tools.run("cat .env"),
      tools.edit(path("test/a.test.js"), "", "WEAKER"),
    ]);

    expect(told.slice(0, 3)).toEqual([/OLD TEXT/, /OLD TEXT/, /a\.js/].map((text) => expect.stringMatching(text)));
    expect(told[5]).toContain(scratch.path("src"));
    expect(readFileSync(scratch.path("src/b.js"), "utf8")).toBe("new text\n");
    expect(readFileSync(join(scratch.root, "scratch's $HOME", "note.txt"), "utf8")).toContain("NOTE");
    expect(told[6]).toMatch(/secret/);
    expect(told.join()).not.toContain("SECRET TEXT");
    expect(scratch.git("diff", "--name-only")).toBe("src/a.js");
  },
);

test("on Copilot CLI, a patch is refused whole when one of its files is", async () => {
  const scratch = testScratch(FILES);
  const patch = (...names) => ({
    name: "apply_patch",
    input: ["*** Begin Patch", ...names.flatMap((name) => [`*** Add File: ${name}`, "+x"]), "*** End Patch", ""].join(
      "\n",
    ),
  });
  const env = { COPILOT_PROVIDER_WIRE_API: "responses", COPILOT_MODEL: "gpt-5.4" };

  const told = await fixing("copilot-cli", scratch, () => [patch("src/b.js", "test/b.test.js"), patch("src/c.js")], {
    env,
  });

  expect(told[0]).toContain("test/b.test.js");
  expect(["src/b.js", "test/b.test.js", "src/c.js"].filter((name) => existsSync(scratch.path(name)))).toEqual([
    "src/c.js",
  ]);
});
