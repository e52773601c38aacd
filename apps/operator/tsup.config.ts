import { createHash } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "tsup";
import { commandBundle } from "../../scripts/bundling/app.js";
import { bundleHook } from "../../scripts/bundling/hook.js";
import { writeLicences } from "../../scripts/bundling/licences.js";

/** One file: the fence as a string, and the few lines that run it from a code cache. */
async function bundleFence(): Promise<void> {
  const target = { resolveDir: resolve("src/hook"), outfile: "dist/hooks/claude-code.cjs" };
  await bundleHook({ ...target, contents: 'export * from "./fence.js";' });
  const source = `(function(module,require){${readFileSync(target.outfile, "utf8")}})`;
  const hash = createHash("sha256").update(source).digest("hex").slice(0, 16);
  const call = `runCached(${JSON.stringify(source)}, "${hash}");`;
  await bundleHook({ ...target, contents: `import { runCached } from "./code-cache.js"; ${call}` });
}

export default defineConfig({
  ...commandBundle({ main: "src/main.ts" }),
  clean: true,
  async onSuccess() {
    cpSync("../worklog/dist", "dist/worklog", { recursive: true });
    await bundleFence();
    writeLicences();
  },
});
