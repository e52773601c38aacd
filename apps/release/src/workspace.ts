import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { repositoryPath } from "@pithead/test-kit";

export const SOURCE_CONDITION = "@pithead/source";

type Ranges = Record<string, string>;

export interface Manifest {
  name: string;
  version: string;
  description: string;
  private?: boolean;
  repository?: { type: string; url: string; directory?: string };
  bin?: Record<string, string>;
  exports?: Record<string, Record<string, string>>;
  dependencies?: Ranges;
  peerDependencies?: Ranges;
  [field: string]: unknown;
}

export interface Package {
  /** Its folder's name, which is also its name without the scope. */
  id: string;
  kind: "app" | "library";
  /** The folder that holds it, which is its layer: `apps`, or one of those in `packages`. */
  group: string;
  directory: string;
  manifest: Manifest;
}

export const readManifest = (directory: string): Manifest =>
  JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));

function packagesIn(folder: string, kind: Package["kind"]): Package[] {
  const group = basename(folder);
  return readdirSync(repositoryPath(folder))
    .map((name) => repositoryPath(folder, name))
    .filter((directory) => existsSync(join(directory, "package.json")))
    .map((directory) => ({ id: basename(directory), kind, group, directory, manifest: readManifest(directory) }));
}

export const workspacePackages = (): Package[] => [
  ...readdirSync(repositoryPath("packages")).flatMap((group) => packagesIn(`packages/${group}`, "library")),
  ...packagesIn("apps", "app"),
];

/** Each comes after those that it needs, which is the order to publish in. */
export function publicPackages(): Package[] {
  const all = workspacePackages().filter(({ manifest }) => !manifest.private);
  const ordered = new Set<Package>();
  const visit = (one: Package): void => {
    const needed = { ...one.manifest.dependencies, ...one.manifest.peerDependencies };
    for (const other of all) if (other.manifest.name in needed && !ordered.has(other)) visit(other);
    ordered.add(one);
  };
  for (const one of all) visit(one);
  return [...ordered];
}
