export type { Answer } from "./answer.js";
export type { DeskOptions } from "./desk.js";
export { createOperatorServer, type OperatorServer, type ServerOptions, serveOperator } from "./server.js";
