import type { ConfigFile } from "./config-file.js";
import type { ToolDescription } from "./description.js";
import type { FoundFiles } from "./find-files.js";
import type { KeySource } from "./merge.js";

/** A folder's name can hold a line break or a terminal escape. Anything else in a path is kept as it is. */
function printable(text: string): string {
  return text.replace(/[^ -~\u00a0-\u2027\u202f-\uffff]/g, "\ufffd");
}

export function composeNotices(
  tool: ToolDescription,
  found: FoundFiles,
  nearMisses: readonly string[],
  sources: Record<string, KeySource> = {},
): string[] {
  const canonical = `.claude/coal/${tool.name}.json`;
  const { global, project } = found;
  const unreadable = ({ path, problem }: ConfigFile, instead: string = canonical): string =>
    `UNREADABLE: ${path} exists but is not a readable config (${problem}); it was skipped — canonical = ${instead}`;

  const lines = global?.problem ? [unreadable(global, global.path)] : [];
  for (const directory of found.directories) lines.push(unreadable(directory));
  if (project?.problem) lines.push(unreadable(project));
  else if (project?.legacy) {
    lines.push(
      `LEGACY: ${project.path} ${tool.notices?.legacy ?? "is a legacy config path"}; canonical = ${canonical}`,
    );
  }
  for (const path of nearMisses) lines.push(`IGNORED: ${path} is not a config path; canonical = ${canonical}`);
  for (const [name, { rule }] of Object.entries(tool.keys)) {
    if (typeof rule !== "object" || !rule.privacy) continue;
    for (const layer of sources[name]?.invalid ?? []) {
      const values = [rule.quieten].flat().join(" or ");
      lines.push(`INVALID: ${name} in ${found[layer]?.path} must be ${values}; it is taken as ${rule.quieten[0]}`);
    }
  }
  return lines.map((line) => (tool.notices?.prefix ?? "") + printable(line));
}
