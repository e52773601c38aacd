import * as z from "zod";
import type { Tool, ToolKey } from "./define-tool.js";
import type { KeyRule } from "./description.js";
import { type JsonObject, setValueAt } from "./json-object.js";

function describeRule(rule: KeyRule | undefined): string {
  if (rule === undefined) return "";
  if (rule === "global-only") return "Global file only.";
  const order = rule.quieten === "smaller" ? "" : ` (${rule.quieten.join(" < ")})`;
  return `A project can only lower ${rule.limitedBy ? "a value that the global file sets" : "it"}${order}.`;
}

/** One sentence each: what a key takes, its default, and what a project may do with it. */
export function keyFacts(key: ToolKey): string {
  const fallback = key.default === undefined || key.table ? "" : `Default: ${JSON.stringify(key.default)}.`;
  const takes = `${key.table ? "Each entry takes" : "Takes"} ${key.accepted}.`;
  return [takes, fallback, describeRule(key.rule)].filter(Boolean).join(" ");
}

/** The JSON Schema of a config file, for editors. */
export function configJsonSchema(tool: Tool): JsonObject {
  const root: JsonObject = {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: `${tool.name} configuration`,
    allowComments: true,
    allowTrailingCommas: true,
    type: "object",
    additionalProperties: false,
    properties: { $schema: { type: "string" } },
  };
  for (const [name, key] of Object.entries(tool.keys)) {
    const path = name.split(".").flatMap((segment) => ["properties", segment]);
    for (let end = 2; end < path.length; end += 2) {
      setValueAt(root, [...path.slice(0, end), "type"], "object");
      setValueAt(root, [...path.slice(0, end), "additionalProperties"], false);
    }
    const { $schema, accepted, ...schema } = z.toJSONSchema(key.schema, { io: "input" });
    const description = `${key.help} ${describeRule(key.rule)}`.trim();
    setValueAt(root, path, { ...schema, description, default: key.default });
  }
  return root;
}

function templateLines(keys: [string[], ToolKey][], indent: string): string[] {
  return [...new Set(keys.map(([[first]]) => first))].flatMap((name, index) => {
    const members = keys
      .filter(([[first]]) => first === name)
      .map(([path, key]): [string[], ToolKey] => [path.slice(1), key]);
    const gap = index > 0 ? [""] : [];
    const key = members.find(([path]) => path.length === 0)?.[1];
    if (!key) return [...gap, `${indent}"${name}": {`, ...templateLines(members, `${indent}  `), `${indent}},`];
    const example = key.table ? {} : (key.default ?? key.choices?.[0] ?? "");
    const comments = [key.help, keyFacts(key), `"${name}": ${JSON.stringify(example)},`].filter(Boolean);
    return [...gap, ...comments.map((comment) => `${indent}// ${comment}`)];
  });
}

/** A config file with every key explained and commented out, so that copying it pins no default. */
export function configTemplate(tool: Tool): string {
  const keys = Object.entries(tool.keys).map(([name, key]): [string[], ToolKey] => [name.split("."), key]);
  return [
    `// Copy to .claude/coal/${tool.name}.json for one project, or to ~/.claude/.${tool.name}.json for all.`,
    `// Uncomment what you want to change. \`${tool.name} configure --explain\` shows the result.`,
    "{",
    ...templateLines(keys, "  "),
    "}",
    "",
  ].join("\n");
}
