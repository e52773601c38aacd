export { type ConformanceCase, conformanceCases } from "./conformance/suite.js";
export type { Actor, CaseName, HostCall, HostUnderTest, Moves } from "./conformance/types.js";
