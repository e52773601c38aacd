import { jsonIn, textAt } from "@pithead/workspace-fs";
import { isTestFile } from "../test-files.js";
import { scriptOf, stepsOf, withScripts, wordsOf } from "./command-line.js";
import { type Commands, type FileKind, holdsAny, type Runner, sourceOf } from "./runner.js";

const SCRIPT = /\.[cm]?[jt]sx?$/;
const NAMED_A_TEST = /\.(?:test|spec)\.\w+$/;
const IN_TEST_FOLDER = /(?:^|\/)(?:tests?|spec|__tests__)\//;
const IN_SUPPORT_FOLDER = /(?:^|\/)_*(?:fixtures?|support|helpers?|mocks|testdata|node_modules)_*\//;
/** At the margin: one inside a function is a helper's, and runs under the name of the file that calls it. */
const DECLARES_TEST = /^(?:await )?(?:describe|suite|it|test)(?:\.\w+)*\s*[(`]/m;
const OTHER_TOOL_NAME = /[.-](?:cy|test-d|spec-d|tst)\.\w+$|(?:^|\/)(?:cypress|test-d)\//;
const OTHER_TOOL_IMPORT = /(?:from |require\()["'](?:@playwright\/test|tsd|tstyche)["']/;

/** Options whose value is a path, and so looks like a test to run. */
const TAKES_PATH =
  /^(?:-[cr]|--(?:require|import|(?:experimental-)?loader|config|file|opts|package|root(?:Dir)?|dir|projects?|workspace|ignore|exclude|env-file|(?:test-)?reporters?|setup\w*))$/;
/** A few files miss a coverage threshold, and a run that stops at the first failure hides the rest. */
const NOT_FOR_A_FEW = /^(?:--coverage\b.*|--(?:experimental-)?test-coverage\b.*|--watch\w*|--bail|-b|--spec|--)$/;
const BUILDS = /^(?:tsc(?!.*--noEmit)|tsup|rollup|babel|unbuild|tsdown|esbuild|swc)\b/;

function kindOf(path: string, text: string): FileKind | undefined {
  if (OTHER_TOOL_NAME.test(path) || OTHER_TOOL_IMPORT.test(text)) return isTestFile(path) ? "foreign" : undefined;
  if (IN_SUPPORT_FOLDER.test(path)) return NAMED_A_TEST.test(path) && !/fixture/.test(path) ? "tests" : undefined;
  if (NAMED_A_TEST.test(path)) return "tests";
  if (!isTestFile(path) && !IN_TEST_FOLDER.test(path)) return undefined;
  if (DECLARES_TEST.test(text)) return "tests";
  return isTestFile(path) || /^\s+(?:describe|suite)\(/m.test(text) ? "maybe" : undefined;
}

/** The step of a script that starts the runner, with its variables and options but without its choice of files. */
function withoutFiles(root: string, step: string, start: RegExp): string {
  const words = wordsOf(step);
  const first = words.findIndex((word) => start.test(word));
  const variables = words.slice(0, first).filter((word) => /^(?:\w+=|cross-env$)/.test(word));
  const rest = words.slice(first);
  const isFile = (word: string, index: number): boolean =>
    /^[^-]/.test(word) &&
    !start.test(word) &&
    !TAKES_PATH.test(rest[index - 1] ?? "") &&
    !/^(?:run|watch)$/.test(word) &&
    (word.includes("*") || holdsAny(root, word.replace(/["']/g, "")));
  return [...variables, ...rest.filter((word, index) => !isFile(word, index) && !NOT_FOR_A_FEW.test(word))].join(" ");
}

interface Tool {
  name: string;
  program: RegExp;
  /** The words that start it. */
  start: RegExp;
  /** For a project that depends on it, and whose test script does not show it. */
  bare?: string;
  finish?(command: string): string;
}

function detect(
  { name, program, start, bare, finish = (command) => command }: Tool,
  root: string,
): Commands | undefined {
  const script = scriptOf(root, "test") ?? "";
  const steps = stepsOf(withScripts(root, `${scriptOf(root, "pretest") ?? ""} && ${script}`));
  const index = steps.findIndex((step) => program.test(step));
  const step = steps[index];
  if (step) {
    const build = steps.slice(0, index).filter((earlier) => BUILDS.test(earlier));
    const test = `${finish(withoutFiles(root, step, start))} {files}`;
    return { test, suite: "npm test", ...(build.length > 0 && { build: build.join(" && ") }) };
  }
  const manifest = jsonIn(sourceOf(root, "package.json"));
  const isAnothers = JAVASCRIPT_RUNNERS.some((other) => steps.some((one) => other.program.test(one)));
  const depends = ["devDependencies", "dependencies"].some((group) => textAt(manifest, group, name));
  if (!bare || !depends || isAnothers) return undefined;
  return { test: `${finish(bare)} {files}`, suite: /^$|no test specified/.test(script) ? bare : "npm test" };
}

const TOOLS: Tool[] = [
  {
    name: "vitest",
    program: /(?:^|[\s/])vitest(?:\.mjs)?(?:\s|$)/,
    start: /^node$|(?:^|\/)vitest(?:\.mjs)?$/,
    bare: "vitest run",
    finish: (command) => command.replace(/\bvitest(?: run| watch)?(?= |$)/, "vitest run"),
  },
  {
    name: "jest",
    program: /(?:^|[\s/])(?:jest(?:\.js)?|react-scripts test)(?:\s|$)/,
    start: /^(?:node|react-scripts)$|(?:^|\/)jest(?:\.js)?$/,
    bare: "jest",
    finish: (command) => `${command} --coverage=false`,
  },
  {
    name: "mocha",
    program: /(?:^|[\s/])_?mocha(?:\.js)?(?:\s|$)/,
    start: /^node$|(?:^|\/)_?mocha(?:\.js)?$/,
    bare: "mocha",
  },
  { name: "node:test", program: /(?:^|[\s/])(?:node|tsx)\s(?:.*\s)?--test(?:\s|$)/, start: /^(?:node|tsx)$/ },
];

/** They all take paths, and the probes make each write its results. */
export const JAVASCRIPT_RUNNERS: Runner[] = TOOLS.map((tool) => ({
  name: tool.name,
  program: tool.program,
  language: SCRIPT,
  kindOf,
  detect: (root) => detect(tool, root),
}));
