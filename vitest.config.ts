import { defineConfig, type Plugin, type TestProjectInlineConfiguration } from "vitest/config";

const markdownAsText: Plugin = {
  name: "markdown-as-text",
  transform: (text, id) => (id.endsWith(".md") ? `export default ${JSON.stringify(text)};` : undefined),
};

function project(name: string, include: string, exclude: string[], timeout: number): TestProjectInlineConfiguration {
  return {
    plugins: [markdownAsText],
    ssr: { resolve: { conditions: ["@pithead/source", "node"] } },
    test: {
      name,
      include: [`{apps,packages}/*/{src,test}/**/${include}`, `test/**/${include}`],
      exclude: ["**/node_modules/**", "**/fixtures/**", ...exclude],
      // Only a guard against hangs: no test asserts on time.
      testTimeout: timeout,
      hookTimeout: timeout,
    },
  };
}

export default defineConfig({
  test: {
    maxWorkers: "100%",
    reporters: process.env.PITHEAD_TEST_REPORT
      ? ["default", ["json", { outputFile: process.env.PITHEAD_TEST_REPORT }]]
      : ["default"],
    projects: [
      project("unit", "*.test.ts", ["**/*.hosts.test.ts", "**/*.soak.test.ts"], 180_000),
      project("hosts", "*.hosts.test.ts", [], 600_000),
      project("soak", "*.soak.test.ts", [], 3_600_000),
    ],
  },
});
