import { defineConfig } from "tsup";
import { commandBundle } from "../../scripts/bundling/app.js";

export default defineConfig({ ...commandBundle({ main: "src/main.ts" }), clean: true });
