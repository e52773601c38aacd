import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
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
  // Without template literals and comments, minified code is one line. Licences go in a file of their own.
  supported: { "dynamic-import": false, "template-literal": false },
  legalComments: "none",
  logLevel: "error",
};
const LOADER = fileURLToPath(new URL("hook-loader.ts", import.meta.url));

export interface HookBundle {
  /** The entry module's path. */
  entry: string;
  outfile: string;
}

interface Bundled {
  code: string;
  /** The modules that it imports dynamically. */
  dormant: string[];
}

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 16);
const dormantId = (path: string): string => digest(relative(".", path)).slice(0, 8);

/** One wider character would make V8 hold the whole file at two bytes each, and a line break would end the comment. */
const asAsciiLine = (code: string): string =>
  code.trim().replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

async function bundle(entry: string, define: Record<string, string> = {}): Promise<Bundled> {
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
  const { outputFiles } = await build({
    ...HOOK_OPTIONS,
    entryPoints: [entry],
    define,
    plugins: [plugin],
    write: false,
  });
  const code = outputFiles.map((file) => file.text).join("");
  // An import in code that was shaken out is still resolved.
  return { code, dormant: dormant.filter((path) => code.includes(dormantId(path))).sort() };
}

const bundles = new Map<string, Promise<Bundled>>();

/**
 * Builds one `.cjs` file that needs only Node's builtins. Compiling would be most of a hook's time, so its code lies in
 * comments, which V8 skips quickly, and `hook-loader.ts` runs it from a code cache. Each dynamically imported module
 * is a comment of its own, with its own copy of what it imports: share no state or class identity with it.
 */
export async function bundleHook({ entry, outfile }: HookBundle): Promise<void> {
  const paths = new Set([entry]);
  const modules: string[] = [];
  for (const path of paths) {
    const bundled = bundles.get(path) ?? bundle(path);
    bundles.set(path, bundled);
    const { code, dormant } = await bundled;
    for (const nested of dormant) paths.add(nested);
    const source = `(function(module,exports,require,__dirname,__wake){${asAsciiLine(code)}})`;
    modules.push(`"${path === entry ? "main" : dormantId(path)}"(){//${source}\n}`);
  }
  const table = `var __dormant={${modules.join(",")}};\n`;
  const loader = await bundle(LOADER, { __buildId: JSON.stringify(digest(table)) });
  mkdirSync(dirname(outfile), { recursive: true });
  writeFileSync(outfile, table + loader.code);
}

/** An ordinary bundle, for a host that loads it once into its own process. */
export async function bundlePlugin({ entry, outfile }: HookBundle): Promise<void> {
  await build({ ...HOOK_OPTIONS, entryPoints: [entry], outfile });
}
