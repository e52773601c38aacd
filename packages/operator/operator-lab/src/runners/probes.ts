import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Env, shellQuote } from "@pithead/workspace-fs";

/**
 * Loaded into every Node process of a test command. In the one that is the runner, it asks for a report, and then
 * takes itself out of the environment, so that a runner which the tests start is left alone.
 */
const PRELOAD = String.raw`
const { appendFileSync, readFileSync, realpathSync } = require("fs");
const { join } = require("path");
const { argv, env, execArgv, pid } = process;
const leave = () => { env.NODE_OPTIONS = env.PITHEAD_NODE_OPTIONS || ""; };
const spellOut = (escape) => {
  const asked = new Set(readFileSync(join(__dirname, "asked.txt"), "utf8").split("\n"));
  argv.forEach((argument, index) => { if (asked.has(argument)) argv[index] = escape(argument); });
};

const runner = /[\\/](vitest|jest|react-scripts[\\/]scripts[\\/]test)(?:\.[cm]?js)?$/.exec(argv[1] || "");
if (runner && !argv.some((argument) => /^--output-?file/i.test(argument))) {
  const report = join(__dirname, pid + ".json");
  const flags = runner[1] === "vitest"
    ? ["--reporter=default", "--reporter=json", "--outputFile.json=" + report]
    : ["--json", "--outputFile=" + report];
  argv.splice(argv.includes("--") ? argv.indexOf("--") : argv.length, 0, ...flags);
}
// Jest takes a path for a regular expression, and Node from 21 for a glob.
if (runner && runner[1] !== "vitest" && !argv.some((argument) => /^--(runTestsByPath|findRelatedTests)/.test(argument))) {
  spellOut((path) => path.replace(/[$()*+?[\]^{|}]/g, "\\$&"));
}
if (execArgv.includes("--test") && parseInt(process.versions.node) > 20) spellOut((path) => path.replace(/[*?[(]/g, "[$&]"));
if (runner || execArgv.includes("--test") || env.NODE_TEST_CONTEXT) leave();

// Mocha allows one reporter, and that is the project's. So its events are overheard.
const mocha = /mocha(?:\.js|[\\/]lib[\\/]cli[\\/]cli\.c?js)?$/.test(argv[1] || "") && /^.*[\\/]mocha(?=[\\/](?:bin|lib)[\\/])/.exec(realpathSync(argv[1]));
if (mocha) {
  const { prototype } = require(mocha[0]).Runner;
  const { emit } = prototype;
  const report = join(__dirname, pid + ".jsonl");
  const statuses = { pass: "passed", fail: "failed", pending: "skipped" };
  const write = (test, status, error) => {
    const file = test.file || (test.parent && test.parent.file) || undefined;
    const message = error ? String(error.stack || error.message || error) : undefined;
    appendFileSync(report, JSON.stringify({ file, name: test.titlePath().join(" > "), status, message }) + "\n");
  };
  let running;
  process.on("exit", () => running && write(running, "failed", "It ended the process."));
  prototype.emit = function (event, test, error) {
    if (event === "start") leave(), appendFileSync(report, "");
    if (event === "test" || event === "end" || statuses[event]) running = event === "test" ? test : undefined;
    if (statuses[event] && test.titlePath) write(test, event === "fail" && test.type === "hook" ? "unloadable" : statuses[event], error);
    return emit.apply(this, arguments);
  };
}
`;

const NODE_REPORTER = String.raw`
const { appendFileSync } = require("fs");
const { join, resolve } = require("path");
module.exports = async function* (events) {
  const titles = new Map();
  for await (const { type, data } of events) {
    if (type === "test:start") titles.set(data.file, [...(titles.get(data.file) || []).slice(0, data.nesting), data.name]);
    if (type !== "test:pass" && type !== "test:fail") continue;
    const { error, type: kind } = data.details || {};
    const isFile = data.nesting === 0 && (resolve(data.name) === data.file || (error && "exitCode" in error));
    const isTest = !isFile && kind !== "suite";
    if (error ? error.failureType === "subtestsFailed" : !isTest) continue;
    const status = data.skip || data.todo ? "skipped" : !error ? "passed" : isTest ? "failed" : "unloadable";
    const name = [...(titles.get(data.file) || []).slice(0, data.nesting), data.name].join(" > ");
    const cause = error && (error.cause || error);
    const message = cause ? String(cause.stack || cause.message || cause) : undefined;
    const line = JSON.stringify({ file: isFile ? resolve(data.name) : data.file, name, status, message });
    appendFileSync(join(__dirname, process.pid + ".jsonl"), line + "\n");
  }
  appendFileSync(join(__dirname, process.pid + ".jsonl"), "");
};
`;

/** What Node says to a command that names a reporter of its own but no destination for it. */
export const REPORTER_MISMATCH = /must match the number of specified '--test-reporter-destination'/;

/**
 * Variables that make node:test, vitest, jest, mocha and pytest write per-test results into `folder`. They pass through
 * `npm test`, `make` or a script, so the command itself is never rewritten.
 */
export function installProbes(
  folder: string,
  env: Env,
  { files, ownReporter }: { files: readonly string[]; ownReporter: boolean },
): Env {
  const [preload, reporter] = [join(folder, "preload.cjs"), join(folder, "reporter.cjs")];
  writeFileSync(join(folder, "asked.txt"), files.join("\n"));
  writeFileSync(preload, PRELOAD);
  writeFileSync(reporter, NODE_REPORTER);
  const nodeOptions = [
    `--require=${JSON.stringify(preload)}`,
    `--test-reporter=${pathToFileURL(reporter)}`,
    ...(ownReporter ? [] : ["--test-reporter=spec"]),
    "--test-reporter-destination=stdout --test-reporter-destination=stdout",
  ];
  // xunit1 is the family that names each test's file.
  const pytestOptions = `--junitxml=${shellQuote(join(folder, "pytest.xml"), "linux")} -o junit_family=xunit1 --continue-on-collection-errors`;
  return {
    PITHEAD_NODE_OPTIONS: env.NODE_OPTIONS,
    NODE_OPTIONS: [...nodeOptions, env.NODE_OPTIONS ?? ""].join(" ").trim(),
    PYTEST_ADDOPTS: `${env.PYTEST_ADDOPTS ?? ""} ${pytestOptions}`.trim(),
  };
}
