// These live in workspace-fs, and stay exported here.
export { isRunnerConfig, isTestFile, isTestOrSupportFile } from "@pithead/workspace-fs/test-files";
