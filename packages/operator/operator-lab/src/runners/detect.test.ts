import { testScratch } from "@pithead/test-kit/vitest";
import fc from "fast-check";
import { expect, test } from "vitest";
import { detectCommands } from "../index.js";
import { partRust } from "./rust-source.js";

const manifest = (scripts, more) => ({ "package.json": `\uFEFF${JSON.stringify({ scripts, ...more })}\r\n` });

function detect(files, changed) {
  const scratch = testScratch({ "test/a.js": "", "test/support/env.js": "", ...files });
  scratch.git("init", "--quiet");
  scratch.git("add", "--all");
  return detectCommands({ root: scratch.project, env: scratch.env }, changed);
}

test.each([
  [
    manifest({ test: "mocha --require test/support/env.js --bail --check-leaks test/ 'test/**/*.js'" }),
    { test: "mocha --require test/support/env.js --check-leaks {files}", suite: "npm test" },
  ],
  [
    manifest({ test: "pnpm lint && pnpm run unit", lint: "eslint .", unit: "TZ=UTC vitest --coverage" }),
    { test: "TZ=UTC vitest run {files}" },
  ],
  [
    manifest({ pretest: "npm run build", build: "tsc -p .", test: "c8 --100 node --import tsx --test test/*.ts" }),
    { test: "node --import tsx --test {files}", build: "tsc -p ." },
  ],
  [
    manifest({ test: "node --experimental-vm-modules node_modules/jest/bin/jest.js" }),
    { test: "node --experimental-vm-modules node_modules/jest/bin/jest.js --coverage=false {files}" },
  ],
  [manifest({}, { devDependencies: { vitest: "3" } }), { test: "vitest run {files}", suite: "vitest run" }],
  [{ "pom.xml": "", mvnw: "", "src/test/java/ATest.java": "" }, { test: "./mvnw -B test" }],
  [{ "Cargo.toml": "[workspace]\r\n", "a/src/lib.rs": "#[test]\r\nfn a() {}" }, { suite: "cargo test --workspace" }],
])("%j", async (files, commands) => {
  expect(await detect(files)).toMatchObject(commands);
});

test("nothing is guessed from a damaged manifest, an unknown runner or a language that has no tests", async () => {
  expect(await detect({ "package.json": "{" })).toBeUndefined();
  expect(await detect({ ...manifest({ test: "ava" }), "pyproject.toml": "[tool.codespell]" })).toBeUndefined();
});

test("among several languages the changed tests decide, and else the most tests", async () => {
  const files = { ...manifest({ test: "mocha" }), "go.mod": "", "a_test.go": "" };
  expect((await detect(files)).runner).toBe("mocha");
  expect((await detect(files, ["a_test.go"])).runner).toBe("Go");
});

test("a Rust file's tests are parted from its code, whatever its literals and comments hold", () => {
  const body = fc
    .array(fc.constantFrom('"}"', "'{'", 'r#"}"{"#', "// }\n", "/* { */", "{ [0; 1] }", "&'a x", '"\\"}"', "'\\''"))
    .map((parts) => parts.join(" "));
  const item = fc.record({ attribute: fc.constantFrom("", "#[inline]\n", "#[cfg(test)]\n", "#[test]\n"), body });
  const text = (items) => items.map((one) => `\n${one.attribute}fn f() { ${one.body} }`).join("");
  fc.assert(
    fc.property(fc.array(item), (items) => {
      const { code, tests } = partRust(`#![no_std]${text(items)}`);
      const isTest = ({ attribute }) => attribute.includes("test");
      expect(code.trim()).toBe(`#![no_std]${text(items.filter((one) => !isTest(one)))}`);
      expect(tests.trim()).toBe(text(items.filter(isTest)).trim());
    }),
    { seed: 1, numRuns: 200 },
  );
});
