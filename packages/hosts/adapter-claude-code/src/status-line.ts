export { readStatusLineInput, type StatusLineReading, statusLineShell } from "./status-line/input.js";
export { installStatusLine, type StatusLineChange, uninstallStatusLine } from "./status-line/wiring.js";
