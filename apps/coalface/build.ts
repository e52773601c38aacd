// Builds dist/: the command, a hook for each host, the Claude Code plugin, and the skill with its zip.
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { renderPluginHooks } from "@pithead/adapter-claude-code";
import { zipSync } from "fflate";
import { build } from "tsup";
import { commandBundle } from "../../scripts/bundling/app.js";
import { bundleHook } from "../../scripts/bundling/hook.js";
import skill from "./skill/SKILL.md";
import workersAnywhere from "./skill/workers-anywhere.md";
import workersInPlugin from "./skill/workers-plugin.md";
import { ABOUT } from "./src/about.js";
import { HOSTS, PLUGIN_EVENTS, PORTABLE_SKILL } from "./src/tool.js";

const ZIP = "coalface.zip";
const engine = join("dist", PORTABLE_SKILL, "engine");

function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

function skillText(command: string, workers: string): string {
  return skill.replace("{command}", () => command).replace("{workers}", () => workers.trim());
}

function writePlugin(): void {
  cpSync("plugin", "dist", { recursive: true });
  write("dist/.claude-plugin/plugin.json", json({ ...ABOUT, author: { name: "Pithead" }, license: "MIT" }));
  write("dist/hooks/hooks.json", renderPluginHooks(PLUGIN_EVENTS));
  write("dist/skills/coalface/SKILL.md", skillText(`\`node "\${CLAUDE_PLUGIN_ROOT}/main.js"\``, workersInPlugin));
}

function writePortableSkill(): void {
  for (const name of ["main.js", "chunks", "package.json"]) {
    cpSync(join("dist", name), join(engine, name), { recursive: true });
  }
  const command = '`node "SKILL_DIR/engine/main.js"`, where SKILL_DIR is the folder that holds this file.';
  write(join("dist", PORTABLE_SKILL, "SKILL.md"), skillText(command, workersAnywhere));
}

/** With a fixed date and order, the same source gives the same checksum. */
function writeZip(): void {
  const folder = join("dist", PORTABLE_SKILL);
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => [`coalface/${name.replaceAll("\\", "/")}`, readFileSync(join(folder, name))]);
  const zip = zipSync(Object.fromEntries(entries), { mtime: new Date(2000, 0, 1) });
  write(join("dist", ZIP), zip);
  write("dist/SHA256SUMS.txt", `${createHash("sha256").update(zip).digest("hex")}  ${ZIP}\n`);
}

rmSync("dist", { recursive: true, force: true });
await Promise.all([
  build({ ...commandBundle({ main: "src/main.ts" }), minifyWhitespace: true, config: false }),
  ...HOSTS.map(({ id }) =>
    bundleHook({
      contents: `export * from "./${id}.js";`,
      resolveDir: resolve("src/hooks"),
      outfile: `dist/hooks/${id}.cjs`,
    }),
  ),
]);
// Copied elsewhere, the command would otherwise not be known for an ES module.
write("dist/package.json", json({ name: ABOUT.name, version: ABOUT.version, private: true, type: "module" }));
writePlugin();
writePortableSkill();
writeZip();
