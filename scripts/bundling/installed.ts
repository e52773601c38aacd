import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";

export interface InstalledPackage {
  directory: string;
  manifest: {
    name: string;
    version: string;
    license?: string;
    dependencies?: Record<string, string>;
  };
}

function locate(name: string, from: string): string {
  const candidate = join(from, "node_modules", name);
  if (existsSync(candidate)) return realpathSync(candidate);
  if (dirname(from) === from) throw new Error(`${name} is not installed. Run: npm run build`);
  return locate(name, dirname(from));
}

/** Other people's packages among `names` and all that they need at run time, as installed for the folder `from`. */
export function thirdPartyPackages(names: readonly string[], from: string): InstalledPackage[] {
  const directories = new Set(names.map((name) => locate(name, from)));
  const found: InstalledPackage[] = [];
  for (const directory of directories) {
    const manifest: InstalledPackage["manifest"] = JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
    for (const name of Object.keys(manifest.dependencies ?? {})) directories.add(locate(name, directory));
    if (!manifest.name.startsWith("@pithead/")) found.push({ directory, manifest });
  }
  return found.sort((a, b) => a.manifest.name.localeCompare(b.manifest.name, "en"));
}
