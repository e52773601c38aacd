export type { DayBudget } from "./api.js";
export { type ExportedLog, type ExportOptions, exportWorkLog, isFreeForExport } from "./export.js";
export { listRoutes } from "./routes.js";
export { serveWorkLog, type WorkLog, type WorkLogOptions } from "./server.js";
