export { type ExportedLog, type ExportOptions, exportWorkLog } from "./export.js";
export { serveWorkLog, type WorkLog, type WorkLogOptions } from "./server.js";
