import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type CallFolder, repositoryFile } from "@pithead/agent-kit";
import { PitheadError, readText, statOrUndefined } from "@pithead/workspace-fs";

const MAX_TEXT_BYTES = 1_000_000;
const SKILL_FOLDERS = [".claude/skills", ".agents/skills"];
const FRONT_MATTER = /^\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|$)/s;
/** Other keys can approve tools, add hooks or start an agent, all behind the fence's back. */
const KEPT_KEY = /^(name|description|when_to_use|disable-model-invocation) *:/;

export function repositorySkills(root: string): string[] {
  return SKILL_FOLDERS.filter((folder) => statOrUndefined(join(root, folder))?.isDirectory())
    .flatMap((folder) => readdirSync(join(root, folder)).map((name) => join(folder, name, "SKILL.md")))
    .flatMap((name) => repositoryFile(root, name) ?? [])
    .filter((path) => readText(path, MAX_TEXT_BYTES).ok)
    .map((path) => dirname(path));
}

/** The skill as words alone. Its other files stay where they are. */
function plainSkill(source: string, directory: string): string {
  const text = source.replaceAll("\r\n", "\n");
  const [header = "", fields = ""] = FRONT_MATTER.exec(text) ?? [];
  const kept = fields.split(/\n(?=\S)/).filter((field) => KEPT_KEY.test(field));
  const body = text.slice(header.length).replace(/\$\{CLAUDE_SKILL_DIR\}/g, () => directory);
  return ["---", ...kept, "---", body.trim(), "", `This skill's own files are in ${directory}.`, ""].join("\n");
}

/** A plugin is the only way to give the CLI skills from outside the repository and the home. Returns its folder. */
export function writeSkillPlugin(folder: CallFolder, name: string, skills: readonly string[]): string | undefined {
  if (skills.length === 0) return undefined;
  folder.write(join(name, ".claude-plugin", "plugin.json"), JSON.stringify({ name }));
  for (const directory of skills) {
    const path = join(directory, "SKILL.md");
    const read = readText(path, MAX_TEXT_BYTES);
    if (!read.ok) throw new PitheadError("SKILL_UNREADABLE", `The skill ${path} is ${read.problem}.`);
    folder.write(join(name, "skills", basename(directory), "SKILL.md"), plainSkill(read.content, directory));
  }
  return join(folder.path, name);
}
