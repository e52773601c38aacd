import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repositoryPath } from "@pithead/test-kit";
import { build } from "tsup";
import { afterAll } from "vitest";
import { commandBundle } from "../../../../scripts/bundling/app.js";

/** Bundles the sample command as the real ones are bundled, and gives the arguments that start it. */
export async function buildLamp() {
  const outDir = mkdtempSync(join(tmpdir(), "lamp-"));
  afterAll(() => rmSync(outDir, { recursive: true }));
  writeFileSync(join(outDir, "package.json"), '{"type": "module"}');
  await build({
    ...commandBundle({ main: repositoryPath("packages/core/cli-kit/test/lamp-command.ts") }),
    outDir,
    config: false,
  });
  return [process.execPath, join(outDir, "main.js")] as const;
}
