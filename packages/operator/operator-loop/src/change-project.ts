import { type Env, PitheadError } from "@pithead/workspace-fs";
import { repositoryOf, repositoryRoot, requireTrunk } from "./git/repository.js";
import { type Project, saveProject } from "./store/projects.js";

const LISTS = ["protectedBranches", "copy", "networkCommands", "mcpTools"] as const;
const FORGE_KEYS = ["forge", "forgeUrl", "label", "jiraQuery", "publish", "unsandboxedImports"] as const;
const KEYS = ["repo", "trunk", "branchPrefix", "workspace", ...LISTS, ...FORGE_KEYS] as const;
const SWITCH_WORDS: Record<string, string> = { true: "on", yes: "on", false: "off", no: "off" };

/** Sets one key from words as a person types them. With no words it goes back to its default. */
export async function changeProject(
  project: Project,
  name: string,
  words: readonly string[],
  env?: Env,
): Promise<{ project: Project; key: (typeof KEYS)[number] }> {
  const key = KEYS.find((known) => known.toLowerCase() === name.toLowerCase());
  const refuse = (cause: string): PitheadError =>
    new PitheadError("BAD_SETTING", `${cause} See: operator project set --help`);
  if (!key) throw refuse(`A project has no setting "${name}". Use one of ${KEYS.join(", ")}.`);
  const isList = LISTS.some((list) => list === key);
  if (!isList && words.length > 1) throw refuse(`${key} takes one value.`);
  let [value] = words;
  if (key === "repo" && value) value = await repositoryRoot(value, env);
  if (key === "trunk" && value)
    await requireTrunk(repositoryOf(project, env), value, "operator project set trunk BRANCH");
  if (key === "workspace" || key === "forge") value = value?.toLowerCase();
  if ((key === "publish" || key === "unsandboxedImports") && value)
    value = SWITCH_WORDS[value.toLowerCase()] ?? value.toLowerCase();
  return { key, project: saveProject(project, { ...project.settings, [key]: isList ? words : value }) };
}
