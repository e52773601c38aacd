export { type Asked, type AskOptions, askForJson, correctionPrompt } from "./answer/ask.js";
export {
  type AnswerSchema,
  answerOf,
  type Checked,
  type Contract,
  checkAnswer,
  checkReply,
  outputSchema,
} from "./answer/contract.js";
export { type CallFolder, inCallFolder } from "./call/call-folder.js";
export { readInstructions, repositoryFile, repositoryInstructions } from "./call/instructions.js";
export { requireLeanCall, withProjectNote } from "./call/lean.js";
export { probeVersion, variablesSet } from "./call/probe.js";
export { outcomeOfStatus, type Report, toolSummary } from "./call/report.js";
export { type AgentProcess, runAgentProcess } from "./call/run.js";
export { addUsage, numberAt, tokensOf, withoutCache } from "./call/usage.js";
export { type CallOptions, callAgent, type PricedResult } from "./call-agent.js";
export { capabilitiesOf, requireExecutor } from "./capabilities.js";
export type * from "./contract.js";
export { type Cost, createMeter, type Meter, type MeterOptions } from "./money/meter.js";
export {
  BYTES_PER_TOKEN,
  costOf,
  countTokens,
  DEAREST_PRICE,
  type Price,
  priceOf,
  unknownPriceNotice,
} from "./money/prices.js";
export { bullets, fill, nameList, numbered, paragraphs, quoted, section } from "./prompt.js";
export { describeProvider, requireTrustedProvider, trustProvider } from "./provider-trust.js";
