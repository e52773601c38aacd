export { firstIn, transcriptFiles } from "./transcript/lines.js";
export type { FoundTranscript, TranscriptEvent, TranscriptReader } from "./transcript/reader.js";
export { beganIn, replayTool, said, textOf, timeOf } from "./transcript/reader.js";
export { lastRecords } from "./transcript/tail.js";
