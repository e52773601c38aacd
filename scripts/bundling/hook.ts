import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";

const HOOK_OPTIONS: BuildOptions = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  minify: true,
  conditions: ["@pithead/source"],
  mainFields: ["module", "main"],
  loader: { ".md": "text" },
  supported: { "dynamic-import": false },
  logLevel: "error",
  write: false,
};

/** Runs a dormant module, whose code is the JSON in the comment that is its function's whole body. */
const LOADER = `function __wake(id){var text=String(__dormant()[id]),m={exports:{}};
new Function("module","exports","require","__wake",JSON.parse(text.slice(text.indexOf("//")+2,-1)))(m,m.exports,require,__wake);
return m.exports}`;

interface Bundled {
  code: string;
  /** The modules that it imports dynamically. */
  dormant: string[];
}

const dormantId = (path: string): string => createHash("sha256").update(relative(".", path)).digest("hex").slice(0, 8);

/** One wider character would make V8 hold the whole file at two bytes each, and U+2028 would end the comment. */
const asAscii = (json: string): string =>
  json.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

async function bundle(input: BuildOptions): Promise<Bundled> {
  const dormant: string[] = [];
  const plugin: Plugin = {
    name: "dormant-imports",
    setup(bundler): void {
      bundler.onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import" || path.startsWith("node:")) return undefined;
        const resolved = await bundler.resolve(path, { kind: "import-statement", resolveDir });
        return resolved.errors.length > 0 ? { errors: resolved.errors } : { path: resolved.path, namespace: "dormant" };
      });
      bundler.onLoad({ filter: /./, namespace: "dormant" }, ({ path }) => {
        dormant.push(path);
        return { contents: `module.exports = __wake("${dormantId(path)}");` };
      });
    },
  };
  const { outputFiles = [] } = await build({ ...HOOK_OPTIONS, ...input, plugins: [plugin] });
  const code = outputFiles.map((file) => file.text).join("");
  // An import in code that was shaken out is still resolved.
  return { code, dormant: dormant.filter((path) => code.includes(dormantId(path))).sort() };
}

const dormantBundles = new Map<string, Promise<Bundled>>();

export interface HookBundle {
  /** The entry module's code. Its imports resolve from `resolveDir`. */
  contents: string;
  resolveDir: string;
  outfile: string;
}

/**
 * Builds one `.cjs` file that needs only Node's builtins. Each dynamically imported module lies in it as a comment,
 * which V8 skips far faster than it pre-parses code, and is compiled on first use. Such a module gets its own copy of
 * what it imports: share no state or class identity with it.
 */
export async function bundleHook({ contents, resolveDir, outfile }: HookBundle): Promise<void> {
  const main = await bundle({ stdin: { contents, resolveDir, loader: "ts" } });
  const paths = new Set(main.dormant);
  const sleepers: string[] = [];
  // OpenCode loads its bundle into Bun, which drops comments, so there they are strings.
  const losesComments = outfile.endsWith("opencode.cjs");
  for (const path of paths) {
    const bundled = dormantBundles.get(path) ?? bundle({ entryPoints: [path] });
    dormantBundles.set(path, bundled);
    const { code, dormant } = await bundled;
    for (const nested of dormant) paths.add(nested);
    const comment = `//${asAscii(JSON.stringify(code))}\n`;
    sleepers.push(`"${dormantId(path)}"${losesComments ? `:${JSON.stringify(comment)}` : `(){${comment}}`}`);
  }
  const table = paths.size > 0 ? `${LOADER}\nfunction __dormant(){return{${sleepers.join(",")}}}\n` : "";
  mkdirSync(dirname(outfile), { recursive: true });
  writeFileSync(outfile, main.code + table);
}
