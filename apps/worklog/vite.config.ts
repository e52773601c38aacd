import { readFileSync } from "node:fs";
import { defaultClientConditions, defineConfig, type Plugin } from "vite";

const FONTS = ["@fontsource-variable/inter", "@fontsource/jetbrains-mono"];

const fontLicences: Plugin = {
  name: "font-licences",
  generateBundle(): void {
    const source = FONTS.map((font) => readFileSync(`node_modules/${font}/LICENSE`, "utf8")).join("\n\n");
    this.emitFile({ type: "asset", fileName: "font-licences.txt", source });
  },
};

/** One script and one style sheet with the fonts inside. The server and the export both inline them. */
export default defineConfig({
  logLevel: "warn",
  plugins: [fontLicences],
  resolve: { conditions: ["@pithead/source", ...defaultClientConditions] },
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    lib: { entry: "page/main.tsx", formats: ["iife"], name: "worklog", fileName: () => "page.js", cssFileName: "page" },
  },
});
