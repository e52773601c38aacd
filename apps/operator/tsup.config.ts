import { cpSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "tsup";
import { commandBundle } from "../../scripts/bundling/app.js";
import { bundleHook } from "../../scripts/bundling/hook.js";
import { writeLicences } from "../../scripts/bundling/licences.js";

export default defineConfig({
  ...commandBundle({ main: "src/main.ts" }),
  clean: true,
  async onSuccess() {
    cpSync("../worklog/dist", "dist/worklog", { recursive: true });
    for (const host of ["claude-code", "gemini-cli", "copilot-cli"])
      await bundleHook({ entry: resolve(`src/hook/${host}.ts`), outfile: `dist/hooks/${host}.cjs` });
    writeLicences();
  },
});
