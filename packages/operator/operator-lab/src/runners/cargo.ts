import { posix } from "node:path";
import { shellQuote } from "@pithead/workspace-fs";
import { readTestOutput } from "@pithead/workspace-fs/internal/test-output";
import type { TestCase } from "./cases.js";
import { addArguments, rewriteStep } from "./command-line.js";
import { type Commands, type FileKind, type Finished, folderWith, holdsAny, type Runner, sourceOf } from "./runner.js";
import { partRust } from "./rust-source.js";

const PROGRAM = /(?:^|[\s/])cargo +(?:\+\S+ +)?(?:test|t)(?:\s|$)/;
const DECLARES_TEST = /^\s*#\[(?:\w+::)*(?:test|rstest|test_case)\b/m;
/** A test under a feature or a platform is not even listed when that is off. */
const CONDITIONAL = /#!?\[cfg\((?!test\))/;
/** `-q` hides the tests' names, and the others would widen the choice of tests. */
const REPLACED = /^(?:-q|--quiet|--no-fail-fast)$/;
const WIDENS = /^--(?:workspace|all|all-targets|lib|bins|tests|doc)$/;

interface Place {
  /** The folder of its Cargo.toml. */
  crate: string;
  /** From there. */
  path: string;
}

function placeOf(root: string, file: string): Place {
  const crate = folderWith(root, file, "Cargo.toml");
  return { crate, path: posix.relative(crate, file) };
}

/** `--tests` is every target that holds any, for a layout that the path does not tell. */
function targetOf(root: string, { crate, path }: Place): string {
  const has = (name: string): boolean => holdsAny(root, `${crate}/${name}`);
  const [, name, inner] = /^tests\/([^/]+?)(?:\.rs|(\/.+))$/.exec(path) ?? [];
  const isCustom = /^\s*(?:\[\[test\]\]|autotests\b)/m.test(sourceOf(root, `${crate}/Cargo.toml`));
  if (name && !isCustom && (!inner || has(`tests/${name}/main.rs`))) return `--test ${shellQuote(name)}`;
  return path.startsWith("src/") && has("src/lib.rs") && !has("src/main.rs") && !has("src/bin") ? "--lib" : "--tests";
}

function select(root: string, template: string, files: readonly string[]): string {
  const places = files.map((file) => placeOf(root, file));
  const packages = places.flatMap(({ crate }) => {
    const name = /^\[package\][^[]*?^name\s*=\s*["'](.+?)["']/m.exec(sourceOf(root, `${crate}/Cargo.toml`))?.[1];
    return name && places.some((place) => place.crate !== ".") ? [`-p ${shellQuote(name)}`] : [];
  });
  const chosen = new Set([...packages, ...places.map((place) => targetOf(root, place))]);
  return rewriteStep(template, PROGRAM, (words) => {
    const kept = words.filter((word) => !REPLACED.test(word) && !(files.length > 0 && WIDENS.test(word)));
    // Cargo names a target on stderr and its tests on stdout, and only one pipe keeps them in order.
    return [...addArguments(kept, ["--no-fail-fast", ...chosen]), "2>&1"];
  });
}

/** Cargo names a target's root and a module path. The file is the deepest module on that path that has one. */
function fileOf({ root, files }: Finished, crates: readonly string[], test: TestCase): string | undefined {
  const { file: target = "", name, status } = test;
  if (status === "unloadable") return files[0] ?? target;
  const modules = name.split("::").slice(0, -1);
  const inCrate = (crate: string): string[] => {
    const folders = modules.map((_, index) => posix.join(crate, posix.dirname(target), ...modules.slice(0, index + 1)));
    const paths = [posix.join(crate, target), ...folders.flatMap((folder) => [`${folder}.rs`, `${folder}/mod.rs`])];
    return paths.filter((path) => holdsAny(root, path)).slice(-1);
  };
  const found = crates.flatMap(inCrate);
  const declaring =
    found.length > 1 && found.find((path) => sourceOf(root, path).includes(`fn ${name.split("::").at(-1)}`));
  return declaring || (found[0] ?? test.file);
}

function read(finished: Finished): TestCase[] {
  const { root, files, output } = finished;
  const crates = [...new Set(files.map((file) => placeOf(root, file).crate))];
  // A stack overflow ends the program before the test has a result.
  const whole = output.replace(/^thread '(.+?)'.* has overflowed its stack$/gm, "test $1 ... FAILED");
  return readTestOutput(whole, "cargo").map((test) => ({
    ...test,
    file: fileOf(finished, crates, test),
    // A doc test is named by its line, which any edit above it moves.
    name: test.name.replace(/ \(line \d+\)/, ""),
  }));
}

export const cargo: Runner = {
  name: "Cargo",
  program: PROGRAM,
  language: /\.rs$/,
  detect(root): Commands | undefined {
    if (!holdsAny(root, "Cargo.toml")) return undefined;
    const isWorkspace = /^\[workspace\]/m.test(sourceOf(root, "Cargo.toml"));
    return { test: "cargo test", suite: isWorkspace ? "cargo test --workspace" : "cargo test" };
  },
  kindOf(path, text): FileKind | undefined {
    if (/(?:^|\/)(?:benches|examples|fixtures|ui)\//.test(path)) return undefined;
    if (DECLARES_TEST.test(text)) return CONDITIONAL.test(text) ? "maybe" : "tests";
    // A macro may declare them.
    return /(?:^|\/)tests\/[^/]+\.rs$/.test(path) || text.includes("#[cfg(test)]") ? "maybe" : undefined;
  },
  select,
  readsOutput: true,
  read,
  transplant: (code, tests) => `${partRust(code).code}${partRust(tests).tests}`,
};
