import { defineConfig } from "tsup";
import { commandBundle } from "../../scripts/bundling/app.js";
import { bundleHook } from "../../scripts/bundling/hook.js";

const FENCE_HOOK = `
import { claudeCodeFence } from "@pithead/adapter-claude-code/fence";
import { runFenceHook } from "@pithead/operator-fence/hook";
runFenceHook(claudeCodeFence);
`;

export default defineConfig({
  ...commandBundle({ main: "src/main.ts" }),
  clean: true,
  onSuccess: () =>
    bundleHook({ contents: FENCE_HOOK, resolveDir: process.cwd(), outfile: "dist/hooks/claude-code.cjs" }),
});
