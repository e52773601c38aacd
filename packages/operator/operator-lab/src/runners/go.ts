import { posix } from "node:path";
import { jsonIn, readFolder, shellQuote, textAt } from "@pithead/workspace-fs";
import { readTestOutput } from "@pithead/workspace-fs/internal/test-output";
import type { TestCase } from "./cases.js";
import { addArguments, fromFolderOf, quotePaths, rewriteStep } from "./command-line.js";
import { type FileKind, type Finished, folderWith, holdsAny, type Runner, sourceOf } from "./runner.js";

const PROGRAM = /(?:^|[\s/])go +test(?:\s|$)/;
const TEST_FUNCTION = /^func ((?:Test(?!Main\b)|Fuzz|Example)[\p{L}\p{N}_]*)\(/gmu;
/** Tests that a function in another file starts: those of a testify suite, or Ginkgo's. */
const STARTED_ELSEWHERE = /^func \([^)]*\) Test|^var _ = \w*\.?Describe\(/m;
const CONSTRAINED = /^\/\/ ?(?:go:build|\+build) /m;
const FOR_A_PLATFORM = /_(?:linux|darwin|windows|\w+bsd|plan9|js|wasm|amd64|arm64|arm|386)_test\.go$/;
const PACKAGES = /^["']?(?:\.|\.\.?\/.*|all)["']?$/;

const testsIn = (text: string): string[] => [...text.matchAll(TEST_FUNCTION)].map(([, name = ""]) => name);

function select(root: string, template: string, files: readonly string[]): string {
  const packages = files.map((path) => {
    const folder = fromFolderOf(template, path.endsWith(".go") ? posix.dirname(path) : path);
    return `${folder.startsWith(".") ? "" : "./"}${folder}${path.endsWith(".go") ? "" : "/..."}`;
  });
  const texts = files.map((path) => sourceOf(root, path));
  const names = texts.flatMap(testsIn);
  const canName = texts.every((text) => text !== "" && !STARTED_ELSEWHERE.test(text)) && names.length > 0;
  const only = canName && names.length <= 1000 ? ["-run", shellQuote(`^(${names.join("|")})$`)] : [];
  return rewriteStep(template, PROGRAM, (words) => {
    const isPackage = (word: string, index: number): boolean =>
      PACKAGES.test(word) && !/^-(?:C|o|\w*(?:pkg|profile|file))$/.test(words[index - 1] ?? "");
    if (files.length === 0) return words.some(isPackage) ? words : addArguments(words, ["./..."]);
    const kept = words.filter((word, index) => !isPackage(word, index));
    return addArguments(kept, [...only, quotePaths([...new Set(packages)])]);
  });
}

/** Go names a package and a function. The file is the one in that package's folder that declares the function. */
function fileFinder({ root, files }: Finished): (test: TestCase) => string | undefined {
  const modules = [...new Set([".", ...files.map((path) => folderWith(root, path, "go.mod"))])]
    .map((folder) => ({ folder, name: /^module\s+"?([^\s"]+)/m.exec(sourceOf(root, `${folder}/go.mod`))?.[1] ?? "" }))
    .sort((one, other) => other.name.length - one.name.length);
  const declared = new Map<string, Map<string, string>>();
  const declaredIn = (folder: string): Map<string, string> => {
    const paths = (readFolder(posix.join(root, folder)) ?? []).map(({ name }) => posix.join(folder, name));
    // A file that was asked for comes last, and so wins over its twin for another platform.
    const tests = [...paths, ...paths.filter((path) => files.includes(path))].filter((path) => /_test\.go$/.test(path));
    return new Map(tests.flatMap((path) => testsIn(sourceOf(root, path)).map((name) => [name, path])));
  };
  return ({ file: packageName, name, status }) => {
    const module = modules.find((one) => `${packageName}/`.startsWith(`${one.name}/`));
    if (!module || !packageName) return packageName;
    const folder = posix.join(module.folder, `.${packageName.slice(module.name.length)}`).replace(/\/$/, "");
    if (status === "unloadable") return files.find((path) => posix.dirname(path) === folder) ?? packageName;
    const known = declared.get(folder) ?? declaredIn(folder);
    declared.set(folder, known);
    return known.get(name.split("/")[0] ?? "") ?? packageName;
  };
}

function read(finished: Finished): TestCase[] {
  // With -json, the same text comes wrapped in events.
  const output = finished.output.replace(
    /^\{".*\}\r?\n/gm,
    (line) => textAt(jsonIn(line), "Output") ?? line.replace(/^.*"Action".*\s*/, ""),
  );
  const tests = readTestOutput(output, "go");
  const failed = tests.filter(({ status }) => status === "failed");
  const parents = new Set(failed.map(({ file, name }) => `${file} ${posix.dirname(name)}`));
  const fileOf = fileFinder(finished);
  return tests
    .filter(({ file, name }) => !parents.has(`${file} ${name}`))
    .map((test) => ({ ...test, file: fileOf(test) }));
}

export const go: Runner = {
  name: "Go",
  program: PROGRAM,
  language: /\.go$/,
  detect: (root) => (holdsAny(root, "go.mod") ? { test: "go test ./...", suite: "go test ./..." } : undefined),
  kindOf(path, text): FileKind | undefined {
    if (!path.endsWith("_test.go") || /(?:^|\/)testdata\//.test(path)) return undefined;
    const names = testsIn(text);
    if (names.length === 0) return STARTED_ELSEWHERE.test(text) ? "maybe" : undefined;
    // An example without an output is only compiled.
    const mustRun = names.some((name) => !name.startsWith("Example"));
    return mustRun && !CONSTRAINED.test(text) && !FOR_A_PLATFORM.test(path) ? "tests" : "maybe";
  },
  select,
  // Without -count, a repeat would be answered from Go's cache.
  env: (_root, env) => ({ GOFLAGS: `-v -count=1 ${env.GOFLAGS ?? ""}`.trim() }),
  readsOutput: true,
  read,
};
