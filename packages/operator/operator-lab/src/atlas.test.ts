import { expect, test } from "vitest";
import { labConfigFromAtlas } from "./index.js";

const WANTED = { test: "npx vitest run {files}", lint: "eslint . | tail", timeout: 120 };
const CLEAN = "## The lab\n\n- test: `npx vitest run {files}`\n- lint: `eslint . | tail`\n- timeout: 120\n";

test.each([
  ["clean", CLEAN],
  ["CRLF and a BOM", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["between other sections", `# Shop\n\n## Running\n- test: make\n\n${CLEAN}\n## Traps\n- build: never\n`],
  [
    "other bullets, case and blank lines",
    "### LAB\n\n* **Test:** npx vitest run {files}\n\n+ LINT = eslint . | tail\n\n1. Timeout: 2 minutes\n",
  ],
  ["with remarks and gaps", `${CLEAN.replace("{files}`", "{files}` (from package.json)")}- up: none\n- build:\n`],
  [
    "a table",
    "## 5. The lab\n| Key | Command |\n|---|---|\n| test | `npx vitest run {files}` |\n| lint | `eslint . \\| tail` |\n| timeout | 120 |",
  ],
  ["JSON", `## The lab\n\`\`\`json\n${JSON.stringify(WANTED, null, 2)}\n\`\`\``],
])("an atlas's lab section, %s", (_, atlas) => expect(labConfigFromAtlas(atlas)).toEqual(WANTED));

test.each([
  ["# Shop\n- test: make", 'no "The lab" heading'],
  [`${CLEAN}- test: make`, "test twice"],
  ["## The lab\n- timeout: soon", "Give seconds"],
])("%j is refused with its cause", (atlas, cause) => expect(() => labConfigFromAtlas(atlas)).toThrow(cause));
