import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { build } from "tsup";
import { commandBundle } from "./app.js";
import { bundleHook, bundlePlugin } from "./hook.js";
import { writeLicences } from "./licences.js";

export interface ToolBuild {
  about: { name: string; version: string; description: string };
  /** Each has an entry, `src/hooks/<id>.ts`. */
  hostIds: readonly string[];
  /** The plugin's manifest and hook files, by path. */
  renderPlugin(manifest: object): Record<string, string>;
}

export function write(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** Builds the current app's `dist`: its command and a hook for each host, in a folder that is also a Claude Code plugin. */
export async function buildTool({ about, hostIds, renderPlugin }: ToolBuild): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  await Promise.all([
    build({ ...commandBundle({ main: "src/main.ts" }), config: false }),
    ...hostIds.map((id) =>
      (id === "opencode" ? bundlePlugin : bundleHook)({
        entry: resolve(`src/hooks/${id}.ts`),
        outfile: `dist/hooks/${id}.cjs`,
      }),
    ),
  ]);
  // Copied elsewhere, the command would otherwise not be known for an ES module.
  write("dist/package.json", json({ name: about.name, version: about.version, private: true, type: "module" }));
  cpSync("plugin", "dist", { recursive: true });
  const plugin = renderPlugin({ ...about, author: { name: "Pithead" }, license: "MIT" });
  for (const [path, text] of Object.entries(plugin)) write(`dist/${path}`, text);
  writeLicences();
}
