export { type Explanation, explainConfig, type UnknownKey } from "./explain.js";
export { keyFacts } from "./tool-documents.js";
export { type ConfigChange, type ConfigureResult, configure } from "./write-config.js";
