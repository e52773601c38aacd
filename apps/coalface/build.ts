// Builds dist/: the command, a hook for each host, the Claude Code plugin, and the skill with its zip.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { renderPlugin } from "@pithead/adapter-claude-code";
import { zipSync } from "fflate";
import { LICENCE_FILES } from "../../scripts/bundling/licences.js";
import { buildTool, write } from "../../scripts/bundling/tool.js";
import skill from "./skill/SKILL.md";
import workersAnywhere from "./skill/workers-anywhere.md";
import workersInPlugin from "./skill/workers-plugin.md";
import { ABOUT } from "./src/about.js";
import { HOSTS, PLUGIN_EVENTS, PORTABLE_SKILL } from "./src/tool.js";

const ZIP = "coalface.zip";
const engine = join("dist", PORTABLE_SKILL, "engine");

function skillText(command: string, workers: string): string {
  return skill.replace("{command}", () => command).replace("{workers}", () => workers.trim());
}

function writePortableSkill(): void {
  for (const name of ["main.js", "chunks", "package.json", ...LICENCE_FILES]) {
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

await buildTool({
  about: ABOUT,
  hostIds: HOSTS.map(({ id }) => id),
  renderPlugin: (manifest) => renderPlugin(manifest, PLUGIN_EVENTS),
});
write("dist/skills/coalface/SKILL.md", skillText(`\`node "\${CLAUDE_PLUGIN_ROOT}/main.js"\``, workersInPlugin));
writePortableSkill();
writeZip();
