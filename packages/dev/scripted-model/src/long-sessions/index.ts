export { FEATURE } from "./feature.js";
export { INVESTIGATION } from "./investigation.js";
export { blockIn, type LongSession, missingFacts, playSession } from "./play.js";
export { REFACTOR } from "./refactor.js";
