// For hearth-resume alone. Nothing here is promised to stay.
export { introduceTo, journalAt, notedProjects } from "./checkouts.js";
export { foldLog, readLog } from "./read-log.js";
export { simpleCommands, testRunIn } from "./test-command.js";
export { CAPS, storable } from "./to-entries.js";
export { completeSession, keyOfTranscript, logFromTranscript, storeLog } from "./transcript/complete.js";
export { isGoAhead } from "./wording.js";
