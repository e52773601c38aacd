import { PitheadError } from "@pithead/workspace-fs";
import { type Manifest, type Package, SOURCE_CONDITION } from "./workspace.js";

function mapValues<Value>(
  record: Record<string, Value> | undefined,
  change: (value: Value, key: string) => Value,
): Record<string, Value> | undefined {
  return record && Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

/**
 * The manifest that users get: no scripts, no `workspace:` ranges, and no condition that points at source.
 * A tool's package is its `dist`, because Claude Code takes a package's root for the plugin's.
 */
export function publishedManifest(
  { id, kind, group, manifest }: Package,
  published: readonly Manifest[],
  root: Manifest,
): Manifest {
  const { scripts, devDependencies, files, ...kept } = manifest;
  const publishedRange = (range: string, name: string): string => {
    if (!range.startsWith("workspace:")) return range;
    const sibling = published.find((other) => other.name === name);
    if (!sibling) throw new PitheadError("PRIVATE_DEPENDENCY", `${manifest.name} needs ${name}, which is private.`);
    return range === "workspace:*" ? sibling.version : range.slice("workspace:".length);
  };
  return {
    ...kept,
    repository: root.repository && {
      ...root.repository,
      directory: `${kind === "app" ? "" : "packages/"}${group}/${id}`,
    },
    keywords: root.keywords,
    bin: mapValues(manifest.bin, (path) => path.replace(/^dist\//, "")),
    exports: mapValues(manifest.exports, ({ [SOURCE_CONDITION]: source, ...built }) => built),
    files: manifest.bin ? undefined : files,
    dependencies: mapValues(manifest.dependencies, publishedRange),
    peerDependencies: mapValues(manifest.peerDependencies, publishedRange),
    publishConfig: { access: "public" },
  };
}
