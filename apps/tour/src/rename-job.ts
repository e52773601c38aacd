import type { FileTree } from "@pithead/test-kit";

export const [OLD_NAME, NEW_NAME] = ["getUserData", "fetchUserProfile"];
export const REQUEST = `Rename ${OLD_NAME} to ${NEW_NAME} everywhere, and keep the tests green.`;

const caller = (name: string): string =>
  `import { ${OLD_NAME} } from "./users.js";\n\nexport const ${name} = (id) => \`${name}: \${${OLD_NAME}(id).name}\`;\n`;

/** A definition, seven call sites, a test and a doc comment, in the order in which the agent edits them. */
export const SOURCES: Readonly<Record<string, string>> = {
  "src/users.js": `export function ${OLD_NAME}(id) {\n  return { id, name: \`user \${id}\` };\n}\n`,
  ...Object.fromEntries(
    ["account", "billing", "cart", "greeting", "invoice", "orders", "search"].map((name) => [
      `src/${name}.js`,
      caller(name),
    ]),
  ),
  "test/users.test.js": `import assert from "node:assert";
import test from "node:test";
import { search } from "../src/search.js";
import { ${OLD_NAME} } from "../src/users.js";

test("a user has a name", () => assert.equal(search(7), \`search: \${${OLD_NAME}(7).name}\`));
`,
  "src/cache.js": `/** Holds what ${OLD_NAME} returned, by id. */\nexport const cache = new Map();\n`,
};

export const PROJECT: FileTree = { ...SOURCES, "package.json": '{ "type": "module" }\n' };

export const STEPS = [
  { text: "Rename the definition", files: 1 },
  { text: "Update five call sites", files: 6 },
  { text: "Update the last two call sites", files: 8 },
  { text: "Update the test and the doc comment, then run the tests", files: 10 },
];

/** The agent's `task.md`, once it has edited this many files. */
export function taskFile(edited: number): string {
  const items = STEPS.map(({ text, files }) => `- [${edited >= files ? "x" : " "}] ${text}`);
  return `# Rename ${OLD_NAME}\n\n${items.join("\n")}\n\n## Constraints\n\n- No alias for the old name\n`;
}
