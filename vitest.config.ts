import { defineConfig, type Plugin, type TestProjectInlineConfiguration } from "vitest/config";
import type { Reporter } from "vitest/node";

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
      include: [`{apps,packages/*}/*/{src,test}/**/${include}`, `test/**/${include}`],
      exclude: ["**/node_modules/**", "**/fixtures/**", ...exclude],
      // Only a guard against hangs: no test asserts on time.
      testTimeout: timeout,
      hookTimeout: timeout,
    },
  };
}

/** The default reporter only counts skipped tests. */
const skipReporter: Reporter = {
  onTestRunEnd(modules): void {
    for (const test of modules.flatMap((module) => [...module.children.allTests("skipped")])) {
      const result = test.result();
      if (result.state === "skipped" && result.note) console.log(`Skipped "${test.fullName}": ${result.note}`);
    }
  },
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    reporters: process.env.PITHEAD_TEST_REPORT
      ? ["default", skipReporter, ["json", { outputFile: process.env.PITHEAD_TEST_REPORT }]]
      : ["default", skipReporter],
    projects: [
      project("unit", "*.test.ts", ["**/*.hosts.test.ts", "**/*.soak.test.ts", "**/*.windows.test.ts"], 180_000),
      project("hosts", "*.hosts.test.ts", [], 600_000),
      project("windows", "*.windows.test.ts", [], 600_000),
      project("soak", "*.soak.test.ts", [], 3_600_000),
    ],
  },
});
