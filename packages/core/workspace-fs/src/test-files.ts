const TEST_NAMES = [
  /[._-](?:test|spec|cy|e2e)(?:-d)?\.[cm]?[jt]sx?$/,
  /^test(?:-.+)?\.[cm]?js$/,
  /^(?:test_.+|tests)\.py$/,
  /_(?:test|spec|unittest)\.(?:py|go|rb|rs|exs|dart|lua|c|cc|cpp|sh)$/,
  /[a-z\d](?:Tests?|IT)\.(?:java|kt|scala|groovy|cs|php|swift)$/,
  /\.(?:bats|feature)$/,
];
const SUPPORT_NAME = /^conftest\.py$|\.snap$|^(?:setupTests|(?:jest|vitest|test)[.-]setup)\.[cm]?[jt]sx?$/;
const SUPPORT_FOLDER =
  /^(?:tests?|spec|e2e|cypress|fixtures?|test[-_]?(?:data|utils|helpers|support)|__(?:tests?|mocks|fixtures|snapshots)__|.+\.tests)$/i;
const RUNNER_CONFIG =
  /^(?:(?:jest|vitest|vite|playwright|cypress|karma|ava)\.(?:config|conf|workspace)\.\w+|\.mocharc\.\w+|\.?pytest\.(?:ini|toml)|tox\.ini|conftest\.py|phpunit\.xml(?:\.dist)?|\.rspec)$/;

const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** Whether the name is one that a runner takes for a test. Paths are from the repository's root, with `/`. */
export function isTestFile(path: string): boolean {
  const name = baseName(path);
  return TEST_NAMES.some((pattern) => pattern.test(name)) || /(?:^|\/)__tests__\/[^/]+\.[cm]?[jt]sx?$/.test(path);
}

/** A test, or what tests lean on: anything in a test or fixture folder, snapshots, and set-up files. */
export function isTestOrSupportFile(path: string): boolean {
  const folders = path.split("/").slice(0, -1);
  return isTestFile(path) || SUPPORT_NAME.test(baseName(path)) || folders.some((name) => SUPPORT_FOLDER.test(name));
}

/** A file whose job is to decide which tests run, and how. */
export function isRunnerConfig(path: string): boolean {
  return RUNNER_CONFIG.test(baseName(path));
}
