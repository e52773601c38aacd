import { posix } from "node:path";
import { type Checkout, tryGit } from "../git/run.js";
import { withoutSlash } from "./entries.js";

const IMPORTERS = ["py", "js", "jsx", "cjs", "mjs", "ts", "tsx", "cts", "mts", "vue", "svelte", "rb"];
const SPECIFIER = /\b(from|import|require(?:_relative)?)\s*\(?\s*["']([^"'\s]+)["']/g;
const PYTHON_IMPORT = /^\s*(?:from\s+(\.*)([\w.]*)\s+)?import\s+\(?([^#]*)/;

/** A path without endings. One that is not `exact` may start in any folder, as with a search path or an alias. */
interface Target {
  path: string;
  exact: boolean;
}

/** `src/_speedups.cpython-311.so` is imported as `src/_speedups`, and `a.gen.ts` as `a.gen` or `a.gen.js`. */
const stemOf = (path: string): string => path.replace(/(?:\.[\w-]+)?\.(?:so|pyd)$|\.d\.ts$|(?<!^|\/)\.\w+$/, "");

function pythonTargets(folder: string, line: string): Target[] {
  const [, dots = "", from = "", names = ""] = PYTHON_IMPORT.exec(line) ?? [];
  const start = dots ? posix.join(folder, "../".repeat(dots.length - 1)) : "";
  return names.split(",").flatMap((name) => {
    const module = [from, /[\w.]*/.exec(name.trim())?.[0]].filter(Boolean).join(".");
    return module ? [{ path: posix.join(start, module.replaceAll(".", "/")), exact: dots !== "" }] : [];
  });
}

function targetsOf(file: string, line: string): Target[] {
  const folder = posix.dirname(file);
  if (file.endsWith(".py")) return pythonTargets(folder, line);
  if (/^\s*(?:\/\/|\*|#)/.test(line)) return [];
  return [...line.matchAll(SPECIFIER)].flatMap(([, word, specifier = ""]) => {
    const exact = specifier.startsWith(".") || word === "require_relative";
    if (!exact && !/^[@~]\//.test(specifier)) return [];
    const path = exact ? posix.join(folder, specifier) : specifier.slice(2);
    return [path, stemOf(path)].map((one) => ({ path: withoutSlash(one), exact }));
  });
}

/** The ignored entries that the code of a commit or tree imports. `among` narrows that code to some files. */
export async function importedEntries(
  checkout: Checkout,
  revision: string,
  entries: readonly string[],
  among?: ReadonlySet<string>,
): Promise<string[]> {
  if (entries.length === 0) return [];
  const moduleOf = (entry: string): string => (entry.endsWith("/") ? withoutSlash(entry) : stemOf(entry));
  const names = new Set(entries.map((entry) => posix.basename(moduleOf(entry).replace(/\/(?:index|__init__)$/, ""))));
  const search = ["grep", "-I", "-z", "--no-color", "--no-line-number", "--no-column", "-F", "-w", "-f", "-", revision];
  const { stdout } = await tryGit(checkout, [...search, "--", ...IMPORTERS.map((ending) => `*.${ending}`)], {
    input: [...names].join("\n"),
  });
  const [exact, loose] = [new Set<string>(), new Set<string>()];
  for (const hit of stdout.split("\n")) {
    const [file = "", line = ""] = hit.slice(revision.length + 1).split("\0");
    if (among && !among.has(file)) continue;
    for (const target of targetsOf(file, line.slice(0, 1000))) {
      const known = target.exact ? exact : loose;
      for (let path = target.path; !/^[./]*$/.test(path); path = posix.dirname(path)) known.add(path);
      known.add(`${target.path}/index`).add(`${target.path}/__init__`);
    }
  }
  return entries.filter((entry) => {
    const parts = moduleOf(entry).split("/");
    return exact.has(parts.join("/")) || parts.some((_, index) => loose.has(parts.slice(index).join("/")));
  });
}
