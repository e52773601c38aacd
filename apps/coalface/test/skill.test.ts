import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseJob } from "@pithead/face-factory";
import { writeTree } from "@pithead/test-kit";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { BY_WORKERS, calls, DIST, REPLACE, testShop } from "./coalface.js";

test.each(["skills/coalface", "portable-skill"])(
  "%s/SKILL.md is small, and its sample job is valid",
  async (folder) => {
    const text = readFileSync(join(DIST, folder, "SKILL.md"), "utf8");

    expect(Buffer.byteLength(text)).toBeLessThan(4000);
    expect(text).toMatch(/^---\nname: coalface\ndescription: .{50,200}\n---\n/);
    await expect(parseJob(JSON.parse(/```json(.*?)```/s.exec(text)[1]))).resolves.toHaveProperty("task");
  },
);

test("coalface.zip matches its checksum, and works unpacked where there is nothing else", async () => {
  const zip = readFileSync(join(DIST, "coalface.zip"));
  const shop = testShop({ "a.js": calls(3), ".gitignore": "out\n" });
  const files = unzipSync(zip);
  writeTree(shop.root, files);
  const engine = [process.execPath, join(shop.root, "coalface/engine/main.js")];

  const { exitCode } = await shop.run([...engine, ...BY_WORKERS, "--glob", "*.js", "--gate", "node --check a.js"]);

  expect([exitCode, shop.read("a.js")]).toEqual([0, calls(3, "newName")]);
  expect((await shop.run([...engine, "install", "codex"])).stderr).toContain("the skill's own copy");
  expect(Object.keys(files).filter((name) => !name.startsWith("coalface/engine/"))).toEqual(["coalface/SKILL.md"]);
  const sum = createHash("sha256").update(zip).digest("hex");
  expect(readFileSync(join(DIST, "SHA256SUMS.txt"), "utf8")).toBe(`${sum}  coalface.zip\n`);
});

test("install gives a host its hook and a working skill, doctor sees them, and uninstall takes them out", async () => {
  const shop = testShop({ "a.js": calls(1) }, { homeName: "my home" });
  const skills = join(shop.root, "skills");

  expect((await shop.coalface(["install", "kiro", "claude-code", "--skill-dir", skills])).exitCode).toBe(0);

  expect(existsSync(join(shop.home, ".kiro/skills/coalface/SKILL.md"))).toBe(true);
  await shop.run([process.execPath, join(skills, "coalface/engine/main.js"), ...REPLACE]);
  expect(shop.read("a.js")).toBe(calls(1, "newName"));
  shop.write({ "coalface.json": "{}" });
  const { hosts, findings } = await shop.json(["doctor"]);
  expect(hosts).toMatchObject([
    { id: "claude-code", state: "on" },
    { id: "kiro", state: "on" },
  ]);
  expect(findings).toContainEqual({ level: "warning", topic: "config", message: expect.stringMatching(/^IGNORED: /) });

  expect((await shop.coalface(["uninstall"])).exitCode).toBe(0);
  expect([existsSync(skills), readdirSync(shop.home)]).toEqual([false, [".pithead"]]);
});

test("what configure writes sets the width of the next run", async () => {
  const shop = testShop({ "a.js": calls(1) });

  await shop.coalface(["configure", "--bandwidth", "50"]);

  expect(await shop.json([...BY_WORKERS, "--dry-run"])).toMatchObject({ width: 8 });
});
