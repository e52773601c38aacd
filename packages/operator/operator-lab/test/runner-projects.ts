import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { condaFolder } from "@pithead/test-kit";
import { NEWER_NODE } from "./newer-node.js";
import { install, python } from "./support.js";

/*
 * One small project for each runner. `add` subtracts until it is fixed, and the fix also defines `helper`.
 * `testFile(name, call, value)` is a file whose one test expects that value of that call.
 */

const manifest = (test) => JSON.stringify({ name: "shop", scripts: { test } });

function javascript(runner, script, { prepare, header = "", folder = "app/[id]", ending = ".test.js", silence }) {
  const up = "../".repeat(folder.split("/").length);
  const testFile = (name, call, value) => ({
    [`${folder}/${name}${ending}`]: `${header}const assert = require("node:assert");\nconst shop = require("${up}shop.js");\nit("${name}", () => {\n  assert.strictEqual(shop.${call}, ${value});\n});\n`,
  });
  return {
    runner,
    prepare,
    files: { "package.json": manifest(script), "shop.js": "exports.add = (a, b) => a - b;\n" },
    fix: { "shop.js": "exports.add = (a, b) => a + b;\nexports.helper = () => 1;\n" },
    testFile,
    newName: "missing-name",
    neverRuns: { ...testFile("never", "add(1, 1)", 3), ...silence },
  };
}

const NODE_HEADER = 'const { it } = require("node:test");\n';
const nodeTest = javascript("node:test", "node --test", { header: NODE_HEADER });
nodeTest.neverRuns = { "never.test.js": `${NODE_HEADER}if (process.env.NEVER) it("never", () => {});\n` };

const newerNodeTest = {
  ...nodeTest,
  title: "node:test on Node 24",
  prepare(scratch) {
    const bin = join(condaFolder(NEWER_NODE), "bin");
    if (!existsSync(bin)) throw new Error("Node 24 is not installed. Run this with: npm run test:hosts");
    scratch.env.PATH = `${bin}:${scratch.env.PATH}`;
  },
};

const vitest = javascript("vitest", "vitest", {
  prepare: (scratch) => install(scratch, "vitest", "vitest.mjs"),
  ending: ".test.mjs",
  silence: { "vitest.config.mjs": 'export default { test: { exclude: ["**/never*", "node_modules"] } };' },
});
vitest.files["shop.js"] = "export const add = (a, b) => a - b;\n";
vitest.fix["shop.js"] = "export const add = (a, b) => a + b;\nexport const helper = () => 1;\n";
vitest.testFile = (name, call, value) => ({
  [`app/[id]/${name}.test.mjs`]: `import { expect, it } from "vitest";\nimport { add, helper } from "../../shop.js";\nit("${name}", () => {\n  expect(${call}).toBe(${value});\n});\n`,
});

const jest = javascript("jest", "jest", {
  prepare: (scratch) => install(scratch, "jest", "bin/jest.js"),
  silence: { "jest.config.js": 'module.exports = { testPathIgnorePatterns: ["never"] };' },
});

const mocha = javascript("mocha", "mocha --check-leaks --reporter dot 'test/*.js'", {
  prepare: (scratch) => install(scratch, "mocha", "bin/mocha.js"),
  folder: "test",
  ending: ".js",
  silence: { ".mocharc.json": '{ "grep": "never", "invert": true }' },
});

const pytestFile = (name, call, value) => ({
  [`tests/test_${name}.py`]: `import shop\n\ndef test_${name}():\n    assert shop.${call} == ${value}\n`,
});
const pytest = {
  runner: "pytest",
  prepare(scratch) {
    mkdirSync(join(scratch.home, "bin"));
    symlinkSync(realpathSync(python), join(scratch.home, "bin/python3"));
    scratch.env.PATH = `${join(scratch.home, "bin")}:${scratch.env.PATH}`;
  },
  files: { "pyproject.toml": '[project]\nname = "shop"\n', "src/shop/__init__.py": "def add(a, b): return a - b\n" },
  fix: { "src/shop/__init__.py": "def add(a, b): return a + b\ndef helper(): return 1\n" },
  testFile: pytestFile,
  newName: "missing-name",
  neverRuns: { ...pytestFile("never", "add(1, 1)", 3), "pytest.ini": "[pytest]\naddopts = -k 'not never'\n" },
};

const capital = (name) => name[0].toUpperCase() + name.slice(1);

const goFile = (name, call, value) => ({
  [`cart/${name}_test.go`]: `package cart\n\nimport "testing"\n\nfunc Test${capital(name)}(t *testing.T) {\n\tif got := ${call}; got != ${value} {\n\t\tt.Errorf("got %d", got)\n\t}\n}\n`,
});
const go = {
  runner: "Go",
  files: {
    "go.mod": "module example.com/shop\n\ngo 1.19\n",
    "cart/cart.go": "package cart\n\nfunc add(a, b int) int { return a - b }\n",
  },
  fix: { "cart/cart.go": "package cart\n\nfunc add(a, b int) int { return a + b }\nfunc helper() int { return 1 }\n" },
  testFile: goFile,
  newName: "load-failure",
  // Go passes over a file whose name begins with an underscore.
  neverRuns: { "cart/_never_test.go": goFile("never", "add(1, 1)", 3)["cart/never_test.go"] },
};

const rustFile = (name, call, value) => ({
  [`tests/${name}.rs`]: `#[test]\nfn ${name}() {\n    assert_eq!(shop::${call}, ${value});\n}\n`,
});
const cargo = {
  runner: "Cargo",
  // The system's Cargo, since rustup's finds no toolchain from a scratch home.
  prepare(scratch) {
    scratch.env.PATH = `/usr/bin:${scratch.env.PATH}`;
  },
  files: {
    ".gitignore": "target/\nCargo.lock\n",
    "Cargo.toml": '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    "src/lib.rs": "pub fn add(a: i32, b: i32) -> i32 { a - b }\n",
  },
  fix: { "src/lib.rs": "pub fn add(a: i32, b: i32) -> i32 { a + b }\npub fn helper() -> i32 { 1 }\n" },
  testFile: rustFile,
  newName: "load-failure",
  // No `mod` names it.
  neverRuns: { "src/never.rs": "#[test]\nfn never() { panic!() }\n" },
};

/** Debian's own repository of Maven's plugins, so that nothing is downloaded. */
const DEBIAN = "/usr/share/maven-repo";
function plugin(name) {
  const versions = readdirSync(`${DEBIAN}/org/apache/maven/plugins/${name}`);
  const newest = versions.sort((one, other) => one.localeCompare(other, "en", { numeric: true })).at(-1);
  return `<plugin><artifactId>${name}</artifactId><version>${newest}</version></plugin>`;
}
const POM = `<project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
<properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version><scope>test</scope></dependency></dependencies>
<build><plugins>${["resources", "compiler", "surefire"].map((name) => plugin(`maven-${name}-plugin`)).join("")}</plugins></build></project>`;
const java = (body) => ({ "src/main/java/shop/Shop.java": `package shop;\npublic class Shop {\n${body}\n}\n` });
const javaFile = (name, call, value, annotation = "@org.junit.Test") => ({
  [`src/test/java/shop/${capital(name)}Test.java`]: `package shop;\npublic class ${capital(name)}Test {\n  ${annotation} public void ${name}() { org.junit.Assert.assertEquals(${value}, Shop.${call}); }\n}\n`,
});
const maven = {
  runner: "Maven",
  files: {
    ".gitignore": "target/\n",
    ".mvn/maven.config": `-o -DforkCount=0 -Dmaven.repo.local=${DEBIAN}`,
    ".mvn/jvm.config": "-XX:TieredStopAtLevel=1",
    "pom.xml": POM,
    ...java("  static int add(int a, int b) { return a - b; }"),
  },
  fix: java("  static int add(int a, int b) { return a + b; }\n  static int helper() { return 1; }"),
  testFile: javaFile,
  newName: "load-failure",
  // An annotation that is not JUnit's.
  neverRuns: {
    ...javaFile("never", "add(1, 1)", 3, "@Test"),
    "src/test/java/shop/Test.java": "package shop;\n@interface Test {}\n",
  },
};

export const PROJECTS = [nodeTest, newerNodeTest, vitest, jest, mocha, pytest, go, cargo, maven];
