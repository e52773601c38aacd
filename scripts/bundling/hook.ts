import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";

const HOOK_OPTIONS: BuildOptions = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  conditions: ["@pithead/source"],
  mainFields: ["module", "main"],
  loader: { ".md": "text" },
  // A real `import()` would start Node's ES module loader, which costs a fifth of a Node start.
  supported: { "dynamic-import": false },
  // Licences go in a file of their own.
  legalComments: "none",
  logLevel: "error",
};
const PARTS = "parts";

export interface HookBundle {
  /** The entry module's path. */
  entry: string;
  outfile: string;
}

interface Bundled {
  code: string;
  /** The modules that it imports dynamically. */
  lazy: string[];
}

/** `hearth-resume/src/text/block.ts` becomes `hearth-resume.text.block.cjs`. */
function partName(path: string): string {
  const steps = path.replace(/\.\w+$/, "").split(sep);
  const root = Math.max(steps.lastIndexOf("src") - 1, steps.lastIndexOf("node_modules") + 1);
  return `${steps
    .slice(root)
    .filter((step) => step !== "src")
    .join(".")}.cjs`;
}

/** esbuild has each source file require a builtin again, which is slow, and calls it as `(0, import_node_fs7.openSync)`. */
function shareBuiltins(code: string): string {
  const names = new Set<string>();
  const body = code
    .replace(/^var import_node_([a-z_]+)\d* = require\("node:\1"\);\n/gm, (_line, name: string) => {
      names.add(name);
      return "";
    })
    .replace(/\(0, (import_node_[a-z_]+\d*\.\w+)\)/g, "$1")
    .replace(/\bimport_node_([a-z_]+)\d*\./g, (use, name: string) => (names.has(name) ? `node_${name}.` : use));
  const requires = [...names].map((name) => `var node_${name} = require("node:${name}");\n`);
  return body.replace(/^("use strict";\n)?/, `$&${requires.join("")}`);
}

/** One wider character, even in a comment, makes Node decode and hold the whole file at two bytes each. */
const asAscii = (code: string): string =>
  code.replace(/[^\t\n -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

async function bundle(entry: string, partsFolder: string): Promise<Bundled> {
  const lazy: string[] = [];
  const plugin: Plugin = {
    name: "lazy-parts",
    setup(bundler): void {
      bundler.onResolve({ filter: /./ }, async ({ kind, path, resolveDir }) => {
        if (kind !== "dynamic-import" || path.startsWith("node:")) return undefined;
        const resolved = await bundler.resolve(path, { kind: "import-statement", resolveDir });
        if (resolved.errors.length > 0) return { errors: resolved.errors };
        lazy.push(resolved.path);
        return { path: `${partsFolder}/${partName(resolved.path)}`, external: true };
      });
    },
  };
  const { outputFiles } = await build({ ...HOOK_OPTIONS, entryPoints: [entry], plugins: [plugin], write: false });
  const code = asAscii(shareBuiltins(outputFiles.map((file) => file.text).join("")));
  // An import in code that was shaken out is still resolved.
  return { code, lazy: lazy.filter((path) => code.includes(partName(path))) };
}

const written = new Set<string>();

async function writeBundle(entry: string, outfile: string, partsFolder: string): Promise<void> {
  if (written.has(outfile)) return;
  written.add(outfile);
  const { code, lazy } = await bundle(entry, partsFolder);
  mkdirSync(dirname(outfile), { recursive: true });
  writeFileSync(outfile, code);
  const folder = join(dirname(outfile), partsFolder);
  await Promise.all(lazy.map((path) => writeBundle(path, join(folder, partName(path)), ".")));
}

/**
 * Builds a plain `.cjs` file that needs only Node's builtins. Each dynamically imported module becomes a file in
 * `parts/` beside it, with its own copy of what it imports: share no state or class identity with it.
 */
export const bundleHook = ({ entry, outfile }: HookBundle): Promise<void> => writeBundle(entry, outfile, `./${PARTS}`);

/** One file, for a host that loads it once into its own process. */
export async function bundlePlugin({ entry, outfile }: HookBundle): Promise<void> {
  await build({ ...HOOK_OPTIONS, entryPoints: [entry], outfile });
}
