import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { statOrUndefined } from "@pithead/workspace-fs";
import { type Checkout, gitList } from "../git/run.js";

export const SOURCE_FILE =
  /\.(?:[cm]?[jt]sx?|vue|svelte|json|css|wasm|node|pyi?|so|pyd|go|rs|java|kt|rb|php|[ch](?:pp)?)$/;
/** Where a build puts what it makes from the sources beside it. */
export const BUILD_FOLDER = /^(?:dist|build|out|output|lib|es|esm|cjs|target)$/;
export const CACHE_FOLDER = /^(?:\..*|__pycache__|coverage|htmlcov|logs?|te?mp)$/;

export const withoutSlash = (entry: string): string => entry.replace(/\/$/, "");

/** What git ignores in a checkout, from its root. A folder that is ignored whole is one entry, which ends in `/`. */
export async function ignoredEntries(checkout: Checkout): Promise<string[]> {
  const listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  // Git also lists what is in a folder that no rule names, and that holds only ignored files.
  let folder: string | undefined;
  return (await gitList(checkout, listing)).sort().filter((entry, index, all) => {
    if (folder && entry.startsWith(folder)) return false;
    if (entry.endsWith("/") && all[index + 1]?.startsWith(entry) && !isDependencyFolder(checkout.root, entry))
      return false;
    if (entry.endsWith("/")) folder = entry;
    return true;
  });
}

export function isDependencyFolder(root: string, entry: string): boolean {
  const path = join(root, entry);
  const isNamedSo = /^(?:node_modules|vendor)$/.test(basename(path)) || existsSync(join(path, "pyvenv.cfg"));
  return isNamedSo && statOrUndefined(path)?.isDirectory() === true;
}

/** The files that are these entries or lie in them. */
export async function filesIn(checkout: Checkout, entries: readonly string[]): Promise<string[]> {
  const folders = entries.filter((entry) => entry.endsWith("/")).map((folder) => `:(literal)${folder}`);
  const inner = folders.length > 0 ? await gitList(checkout, ["ls-files", "-z", "--others", "--", ...folders]) : [];
  return [...entries, ...inner].filter((path) => !/\/$|(?:^|\/)(?:node_modules|__pycache__)\//.test(path));
}
