import { dirname } from "node:path";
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
  // Names the real `require`, which esbuild would otherwise wrap.
  banner: { js: "const __nodeRequire=require;" },
  supported: { "dynamic-import": false },
  logLevel: "error",
};

const dormantBundles = new Map<string, Promise<string>>();

async function bundleAsText(path: string): Promise<string> {
  const { outputFiles } = await build({
    ...HOOK_OPTIONS,
    entryPoints: [path],
    write: false,
    plugins: [dormantImports],
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * Keeps each dynamically imported module in the bundle as a string, compiled on first use. V8 skips a string far
 * faster than it pre-parses code, so a hook stays one file and pays for heavy code only on events that need it.
 * Such a module gets its own copy of what it imports: share no state or class identity with it.
 */
const dormantImports: Plugin = {
  name: "dormant-imports",
  setup(bundler): void {
    bundler.onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import" || path.startsWith("node:")) return undefined;
      const resolved = await bundler.resolve(path, { kind: "import-statement", resolveDir });
      return resolved.errors.length > 0 ? { errors: resolved.errors } : { path: resolved.path, namespace: "dormant" };
    });
    bundler.onLoad({ filter: /./, namespace: "dormant" }, async ({ path }) => {
      const bundled = dormantBundles.get(path) ?? bundleAsText(path);
      dormantBundles.set(path, bundled);
      const source = JSON.stringify(await bundled);
      return {
        contents: `new Function("module", "exports", "require", ${source})(module, exports, __nodeRequire);`,
        resolveDir: dirname(path),
      };
    });
  },
};

export interface HookBundle {
  /** The entry module's code. Its imports resolve from `resolveDir`. */
  contents: string;
  resolveDir: string;
  outfile: string;
}

/** Builds one `.cjs` file that needs only Node's builtins. */
export async function bundleHook({ contents, resolveDir, outfile }: HookBundle): Promise<void> {
  await build({ ...HOOK_OPTIONS, stdin: { contents, resolveDir, loader: "ts" }, outfile, plugins: [dormantImports] });
}
