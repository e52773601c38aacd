import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

interface Manifest {
  exports: Record<string, { "@pithead/source": string }>;
}

const { exports: subpaths }: Manifest = JSON.parse(readFileSync("package.json", "utf8"));
const sources = Object.values(subpaths).map((subpath) => subpath["@pithead/source"]);

/** Every library is built alike: `src/x.ts` in its `exports` becomes `dist/x.js`. */
export default defineConfig({
  entry: Object.fromEntries(sources.map((source) => [source.replace(/^\.\/src\/|\.ts$/g, ""), source])),
  format: "esm",
  target: "node20",
  loader: { ".md": "text" },
  removeNodeProtocol: false,
  clean: true,
  silent: true,
});
