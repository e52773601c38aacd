import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { isJsonObject, jsonIn, maskSecrets, readText, textAt, valueAt } from "@pithead/workspace-fs";
import { isSecretPath } from "@pithead/workspace-fs/internal/secret-files";
import { isTestOrSupportFile } from "@pithead/workspace-fs/test-files";
import { type Checkout, gitList } from "../git/run.js";
import { hashTree } from "../git/trees.js";
import { BUILD_FOLDER, CACHE_FOLDER, SOURCE_FILE, withoutSlash } from "./entries.js";
import { importedEntries } from "./imports.js";

const MAX_READ_BYTES = 1024 * 1024;
const SECRET_NAME = /(?:^|[._-])(?:secrets?|credentials?|passwords?|keys?|local|private|env)(?:[._-]|$)/i;
const GENERATED_GO = /^\/\/ Code generated .* DO NOT EDIT\.\r?$/m;
const COMPILED_FROM = [".ts", ".tsx", ".coffee", ".c", ".cpp", ".pyx"];

function textOf(root: string, path: string): string {
  const read = readText(join(root, path), MAX_READ_BYTES);
  return read.ok ? read.content : "";
}

/** By its name or, for a single file, by what it holds. */
export function looksSecret(root: string, entry: string): boolean {
  const text = entry.endsWith("/") ? "" : textOf(root, entry);
  return isSecretPath(withoutSlash(entry)) || SECRET_NAME.test(posix.basename(entry)) || maskSecrets(text) !== text;
}

/** Whether it could be code that is written by hand or generated once, unlike a cache or the output of a build. */
function mayBeSource(entry: string): boolean {
  const name = posix.basename(entry);
  return entry.endsWith("/") ? !CACHE_FOLDER.test(name) && !BUILD_FOLDER.test(name) : SOURCE_FILE.test(name);
}

/** The files beside a compiled one that it may have been made from. */
function sourcesOf(root: string, entry: string): string[] {
  const stem = entry.replace(/(?:\.[\w-]+)?\.(?:so|pyd)$|\.(?:[cm]?js|d\.ts)$/, "");
  return stem === entry
    ? []
    : COMPILED_FROM.map((ending) => stem + ending).filter((one) => existsSync(join(root, one)));
}

/** The entries that hold the entry points of a package on which another of the repository depends, with its folder. */
async function siblingBuilds(origin: Checkout, entries: readonly string[]): Promise<[string, string][]> {
  const nested = entries.filter((entry) => {
    const parent = posix.dirname(entry);
    return entry.endsWith("/") && parent !== "." && existsSync(join(origin.root, parent, "package.json"));
  });
  if (nested.length === 0) return [];
  const manifestIn = (folder: string): unknown => jsonIn(textOf(origin.root, `${folder}/package.json`));
  const dependedOn = new Set(
    (await gitList(origin, ["ls-files", "-z", "--", ":(glob)**/package.json"])).flatMap((path) => {
      const manifest = manifestIn(posix.dirname(path));
      const lists = ["dependencies", "devDependencies", "peerDependencies"].map((key) => valueAt(manifest, key));
      return lists.filter(isJsonObject).flatMap(Object.keys);
    }),
  );
  return nested.flatMap((entry): [string, string][] => {
    const [folder, name] = [posix.dirname(entry), posix.basename(entry)];
    const manifest = manifestIn(folder);
    const starts = JSON.stringify(["main", "module", "exports", "types", "bin"].map((key) => valueAt(manifest, key)));
    const isStart = ["", "./"].some((lead) => ["/", '"'].some((end) => starts.includes(`"${lead}${name}${end}`)));
    return isStart && dependedOn.has(textAt(manifest, "name") ?? "") ? [[entry, folder]] : [];
  });
}

/**
 * The ignored entries of the user's checkout that its committed code needs in order to load. What was built from
 * sources comes only while the worktree has those same sources, since it would otherwise run in their place.
 */
export async function neededEntries(
  origin: Checkout,
  worktree: Checkout,
  entries: readonly string[],
): Promise<string[]> {
  const { root } = origin;
  const isGenerated = (entry: string): boolean =>
    entry.endsWith(".egg-info/") || (entry.endsWith(".go") && GENERATED_GO.test(textOf(root, entry)));
  const [imported, siblings] = await Promise.all([
    importedEntries(origin, "HEAD", entries.filter(mayBeSource)),
    siblingBuilds(origin, entries),
  ]);
  const madeFrom = new Map<string, readonly string[]>([
    ...[...imported, ...entries.filter(isGenerated)].map((entry) => [entry, sourcesOf(root, entry)] as const),
    ...siblings.map(([entry, folder]) => [entry, [folder]] as const),
  ]);
  if ([...madeFrom.values()].every((sources) => sources.length === 0)) return [...madeFrom.keys()];
  const trees = await Promise.all([hashTree(origin), hashTree(worktree)]);
  const differing = await gitList(origin, ["diff-tree", "-r", "-z", "--name-only", "--no-renames", ...trees, "--"]);
  const touched = new Set<string>();
  for (const file of differing.filter((path) => !isTestOrSupportFile(path) && !path.endsWith(".md"))) {
    for (let path = file; path !== "."; path = posix.dirname(path)) touched.add(path);
  }
  return [...madeFrom].filter(([, sources]) => !sources.some((path) => touched.has(path))).map(([entry]) => entry);
}
