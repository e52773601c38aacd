import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { failures } from "@pithead/scripted-model";
import { testModel } from "@pithead/scripted-model/vitest";
import { createScratch, writeTree } from "@pithead/test-kit";
import { afterAll, beforeAll, expect, test } from "vitest";
import { pack } from "../src/pack.js";
import { publicPackages } from "../src/workspace.js";
import {
  claudeTools,
  expectFanOut,
  expectRecovery,
  expectTicket,
  heard,
  newUser,
  RECOVERY_TITLE,
  RENAME,
  renameReply,
  type User,
} from "./user.js";

const FACE_NOTICE = "[CoalFace]";
const SETTINGS = ".claude/settings.json";
const OWN_SETTINGS =
  '{\n\t"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "echo MY OWN HOOK"}]}]}\n}\n';

const downloads = createScratch();
let tarballs: string[];
beforeAll(async () => {
  const tools = publicPackages().filter(({ kind }) => kind === "app");
  tarballs = await pack(tools, downloads.project, downloads.env);
});
afterAll(downloads.dispose);

async function userWithAllThree() {
  const user = newUser();
  writeTree(user.home, { [SETTINGS]: OWN_SETTINGS });
  await user.type(["npm", "install", "--global", "--offline", ...tarballs]);
  await user.type(["coalhearth", "install", "claude-code"]);
  await user.type(["coalface", "install", "claude-code"]);
  await user.type(["operator", "init"]);
  return user;
}

const json = async (user: User, ...command) => JSON.parse((await user.type([...command, "--json"])).stdout);

test("all three work side by side, and the hooks are silent in workers and executors", async () => {
  const user = await userWithAllThree();
  const killed = await user.session("Draft the notes", [
    claudeTools.write(user.path("a.txt"), "a"),
    { hang: true, delayMs: 1000 },
  ]);
  expect(heard(killed.requests)).toContain(FACE_NOTICE);
  expect(heard(killed.requests)).toContain("MY OWN HOOK");
  const journalled = await json(user, "coalhearth", "list");

  const inside = heard([...(await expectFanOut(user)), ...(await expectTicket(user))]);
  // Our own agents load none of the user's plugins. A worker command that starts Claude Code does.
  const worker = await user.type(["coalface", ...RENAME, "--worker-command", "claude -p"], { script: renameReply });

  expect(heard(worker.requests)).toContain("MY OWN HOOK");
  for (const text of [inside, heard(worker.requests)]) {
    expect(text).not.toContain(RECOVERY_TITLE);
    expect(text).not.toContain(FACE_NOTICE);
  }
  expect(await json(user, "coalhearth", "list")).toEqual(journalled);
  // No worker used up the offer.
  expect(heard((await user.session("continue")).requests)).toMatch(
    new RegExp(`${RECOVERY_TITLE}.*Draft the notes`, "s"),
  );
  for (const tool of ["coalhearth", "coalface"]) await user.type([tool, "doctor"]);
});

test("each tool's settings are its own", async () => {
  const user = await userWithAllThree();
  const explained = (tool) => json(user, tool, "configure", "--explain");
  const languages = { coalhearth: "th", coalface: "ja", operator: "es" };

  for (const [tool, language] of Object.entries(languages)) {
    const others = Object.keys(languages).filter((other) => other !== tool);
    const before = await Promise.all(others.map(explained));
    await user.type([tool, "configure", "--language", language]);

    expect(JSON.stringify(await explained(tool))).toContain(`"${language}"`);
    expect(await Promise.all(others.map(explained))).toEqual(before);
  }
});

test("CoalHearth's block names a paused CoalFace run, and the command that resumes it", async () => {
  const user = await userWithAllThree();
  const limited = await testModel(() => failures.usageLimit());
  const paused = JSON.parse((await user.run(["coalface", ...RENAME], { env: user.envFor(limited) })).stdout);
  expect(paused.status).toBe("paused");

  const block = await expectRecovery(user);

  const command = /Paused work of other tools:\n.*CoalFace run .*Resume it with: (.*)/.exec(block)?.[1];
  expect(command, block).toContain(paused.run);
  await user.type(["sh", "-c", command], { script: renameReply });
  expect(user.read("notes/todo.txt")).toBe("newName(1);\nnewName(2);\n");
  expect(await expectRecovery(user, "summary")).not.toContain("Paused work");
});

test.each([
  ["coalhearth", "coalface"],
  ["coalface", "coalhearth"],
])("without %s, %s still works, and without both the settings are as they were", async (removed, kept) => {
  const user = await userWithAllThree();
  await user.session("Hello");

  await user.type([removed, "uninstall", "claude-code"]);
  await user.type(["npm", "uninstall", "--global", `@pithead/${removed}`]);

  const { requests } = await user.session("Draft it", [
    claudeTools.write(user.path("a.txt"), "a"),
    { hang: true, delayMs: 1000 },
  ]);
  const told = heard([...requests, ...(await user.session("continue")).requests]);
  expect(told.includes(RECOVERY_TITLE)).toBe(kept === "coalhearth");
  expect(told.includes(FACE_NOTICE)).toBe(kept === "coalface");
  expect(readdirSync(join(user.prefix, "bin"))).toEqual([kept, "operator"]);
  await user.type([kept, "doctor"]);
  await user.type(["operator", "project", "add", "shop"]);

  await user.type(["npm", "uninstall", "--global", "@pithead/operator"]);
  await user.type([kept, "doctor"]);
  await user.type([kept, "uninstall", "claude-code"]);
  expect(user.read(join(user.home, SETTINGS))).toBe(OWN_SETTINGS);
  expect(existsSync(join(user.home, ".pithead/tools", kept))).toBe(false);
});
