import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { BUG_STORY, SHOP, standInClaude } from "@pithead/scripted-ticket";
import { repositoryPath, writeTree } from "@pithead/test-kit";
import { testScratch } from "@pithead/test-kit/vitest";
import { shellQuote } from "@pithead/workspace-fs";
import { expect, test } from "vitest";
import { filesUnder, LISTINGS } from "../src/interface/listing.js";

const TOOLS = ["coalhearth", "coalface", "operator"];
const OURS = new RegExp(`(?:^|\\| )((?:${TOOLS.join("|")}) .*)`);
const PAGES = ["README.md", ...filesUnder(repositoryPath("docs")).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith(".md"),
);

/** These are not run. Their commands and flags are still checked against `--help`. */
const NOT_RUN = {
  "needs a model for CoalFace": /coalface run ["']/,
  "needs another agent, or its session": /--agent[ s]|coalhearth handoff|operator chat/,
  "needs a forge": /operator (sync|workflow|ticket (import|publish|take))|--base/,
  "asks in a terminal": /^[^#]*--from-atlas/,
  "runs until it is stopped": /operator ui/,
};

/** What a page takes to have happened before its examples. */
const REGISTERED = ["operator init", "operator project add shop --repo ."];
const WRITTEN = [...REGISTERED, "operator ticket new T-1 --text 'The total ignores quantity'"];
const WORKED = [...WRITTEN, "operator run -n 0"];
const BEFORE = {
  "docs/operator/first-ticket.md": [],
  "docs/formats/operator.md": WORKED,
  "docs/operator/agents.md": WRITTEN,
  "docs/operator/forge.md": WRITTEN,
  "docs/operator/lab.md": [...WORKED, "git checkout operator/T-1 -- ."],
  "docs/install.md": ["coalhearth install"],
};

/** Examples that show a refusal. */
const EXIT_CODES = [[/^operator fence/, 1]];

function commandsIn(page) {
  const blocks = readFileSync(repositoryPath(page), "utf8").matchAll(/^```(sh|console)\n(.*?)^```/gms);
  return [...blocks].flatMap(([, kind, text]) => {
    const lines = text.replaceAll("\\\n", "").split("\n");
    const typed = kind === "sh" ? lines : lines.flatMap((line) => line.match(/^\$ (.*)/)?.[1] ?? []);
    return typed.filter((line) => OURS.test(line) || /^git (log|diff) /.test(line));
  });
}

test("every command and flag in the manual's examples exists", async () => {
  const known = new Set(await LISTINGS.commands());
  const lines = PAGES.flatMap(commandsIn).flatMap((line) => line.match(OURS)?.[1] ?? []);
  const unknown = lines.filter((line) => {
    const words = line
      .replace(/"[^"]*"|'[^']*'/g, "TEXT")
      .replace(/ (#|--|&&|\|) .*/, "")
      .split(/ +/);
    const command = [4, 3, 2]
      .map((length) => words.slice(0, length))
      .find((path) => !path.some((word) => word.startsWith("-")) && known.has(path.join(" ")));
    const isKnown = (flag) => [command, words.slice(0, 1)].some((path) => known.has([...path, flag].join(" ")));
    return !command || !words.filter((word) => /^--?[a-z]/.test(word)).every(isKnown);
  });

  expect(lines.length).toBeGreaterThan(50);
  expect(unknown).toEqual([]);
});

test.each(PAGES.filter((page) => commandsIn(page).length > 0))("the examples in %s run", async (page) => {
  const scratch = testScratch({
    ...SHOP,
    "users.js": "const owner = getUser(cart.ownerId);\n",
    "notes.markdown": "# Notes\n",
  });
  scratch.initGit();
  const bin = join(scratch.root, "bin");
  standInClaude(bin, BUG_STORY);
  for (const tool of TOOLS) {
    const words = [process.execPath, repositoryPath("apps", tool, "dist/main.js")].map((word) => shellQuote(word));
    writeTree(bin, { [tool]: `#!/bin/sh\nexec ${words.join(" ")} "$@"\n` });
    chmodSync(join(bin, tool), 0o755);
  }
  scratch.env.PATH = [bin, scratch.env.PATH, repositoryPath("packages/face/face-factory/node_modules/.bin")].join(
    delimiter,
  );

  const before = BEFORE[page] ?? (page.includes("operator") ? REGISTERED : []);
  for (const line of [...before, ...commandsIn(page)]) {
    if (Object.values(NOT_RUN).some((pattern) => pattern.test(line))) continue;
    const { exitCode, stdout, stderr } = await scratch.run(["sh", "-c", line]);
    expect(exitCode, `${line}\n${stdout}${stderr}`).toBe(EXIT_CODES.find(([shape]) => shape.test(line))?.[1] ?? 0);
  }
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const prose = (file) => readFileSync(file, "utf8").replace(/^(`{3,}).*?^\1$/gms, "");
  const anchor = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-");
  const links = [...prose(repositoryPath(page)).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, path, fragment]) => {
    const file = path ? repositoryPath(dirname(page), path) : repositoryPath(page);
    if (!fragment || !existsSync(file)) return !existsSync(file);
    return ![...prose(file).matchAll(/^#+ (.*)/gm)].some(([, heading]) => anchor(heading) === fragment);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
