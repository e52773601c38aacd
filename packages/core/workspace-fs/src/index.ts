export { type AtomicWriteOptions, isTemporaryName, startAtomicWrite, writeFileAtomic } from "./atomic-write.js";
export { errorCode, errorMessage, isPitheadError, PitheadError } from "./errors.js";
export { type GitHead, gitDirectories, readGitHead } from "./git-head.js";
export { installId } from "./install-id.js";
export { isJsonObject, jsonIn, listAt, textAt, textsAt, valueAt } from "./json.js";
export {
  checkLiveness,
  type Liveness,
  type ProcessIdentity,
  type ProcessStat,
  processIdentity,
  quickIdentity,
  readProcessStat,
} from "./liveness.js";
export {
  containedPath,
  type Env,
  findProjectRoot,
  homeDirectory,
  type ProjectSearch,
  pitheadDirectory,
  realPath,
  relativeInside,
} from "./paths.js";
export { clearPausedWork, listPausedWork, markPausedWork, type PausedWork } from "./paused-work.js";
export {
  type FileRead,
  isMountPoint,
  type ReadProblem,
  readBytes,
  readFolder,
  readText,
  statOrUndefined,
} from "./read-file.js";
export { appendRecords, type LogLine, logLines, type ParsedLog, parseRecords, readRecords } from "./record-log.js";
export { maskingNotice, maskSecrets, maskSecretsIn } from "./secrets/mask.js";
export { cutBytes, cutText, fenceText, oneLine, shellQuote, shortHash } from "./text.js";
