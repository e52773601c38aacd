// Writes every generated file, or with --check fails when one has drifted from its source.
// A package takes part through a `generate.ts` that exports `files`: text by path from the repository's root.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";

const checking = process.argv.includes("--check");
const generators = [...readdirSync("packages").map((group) => `packages/${group}`), "apps"]
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/generate.ts`))
  .filter((generator) => existsSync(generator));

for (const generator of generators) {
  const { files }: { files: Record<string, string> } = await import(pathToFileURL(generator).href);
  for (const [path, text] of Object.entries(files)) {
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    if (checking) {
      console.error(`${path} is out of date. Run: npm run generate`);
      process.exitCode = 1;
    } else {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
      console.error(`wrote ${path}`);
    }
  }
}
