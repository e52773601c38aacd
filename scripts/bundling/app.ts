import type { Options } from "tsup";

/** A self-contained command. Each dynamic `import()` becomes a chunk, so `--help` loads almost nothing. */
export function commandBundle(entry: Record<string, string>): Options {
  return {
    entry,
    format: "esm",
    target: "node20",
    splitting: true,
    noExternal: [/.*/],
    loader: { ".md": "text" },
    removeNodeProtocol: false,
    silent: true,
    // Bundled CommonJS dependencies call require() for Node's builtins.
    banner: {
      js: 'import { createRequire as __requireFrom } from "node:module"; const require = __requireFrom(import.meta.url);',
    },
    esbuildOptions(options): void {
      options.conditions = ["@pithead/source"];
      options.mainFields = ["module", "main"];
      options.chunkNames = "chunks/[name]-[hash]";
    },
  };
}
